"""How command chat looks in the window."""

from sandbox.modes.conquest.spec import Chat
from sandbox.modes.presentation import CHAT_LINES

CHAT_LINES[Chat.event] = lambda chat: chat.text

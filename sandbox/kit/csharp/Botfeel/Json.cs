// Botfeel engine kit: a JSON reader, since Unity and Godot have none in common.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;

namespace Botfeel
{
    /// <summary>Gives dictionaries, lists, strings, doubles, bools and nulls.</summary>
    public sealed class Json
    {
        const int Deepest = 32;
        readonly string text;
        int at;

        Json(string text) { this.text = text; }

        /// <summary>Throws an IOException, or a FormatException that names the line.</summary>
        public static object Read(string path)
        {
            // Sharing everything lets Botfeel replace the file meanwhile.
            var sharing = FileShare.ReadWrite | FileShare.Delete;
            using (var file = new StreamReader(new FileStream(path, FileMode.Open, FileAccess.Read, sharing)))
            {
                var json = new Json(file.ReadToEnd());
                object whole = json.Value(0);
                if (json.SkipSpace()) throw json.Wanted("the end of the file");
                return whole;
            }
        }

        public static Dictionary<string, object> Object(object value) => As<Dictionary<string, object>>(value, "an object");
        public static List<object> List(object value) => As<List<object>>(value, "a list");

        /// <summary>The value that these names lead to.</summary>
        public static object Find(object value, params string[] names)
        {
            foreach (string name in names)
                if (!Object(value).TryGetValue(name, out value)) throw new FormatException($"it has no \"{name}\"");
            return value;
        }

        static T As<T>(object value, string kind) where T : class
        {
            if (value is T) return (T)value;
            throw new FormatException($"{kind} was expected in place of {value ?? "null"}");
        }

        object Value(int depth)
        {
            if (depth > Deepest) throw Wanted("less nesting");
            if (Takes("{"))
            {
                var members = new Dictionary<string, object>();
                while (HasMore("}", members.Count))
                {
                    string name = Text();
                    if (members.ContainsKey(name)) throw Wanted($"a name other than a second \"{name}\"");
                    if (!Takes(":")) throw Wanted("a colon");
                    members[name] = Value(depth + 1);
                }
                return members;
            }
            if (Takes("["))
            {
                var items = new List<object>();
                while (HasMore("]", items.Count)) items.Add(Value(depth + 1));
                return items;
            }
            if (Takes("true")) return true;
            if (Takes("false")) return false;
            if (Takes("null")) return null;
            return at < text.Length && text[at] == '"' ? (object)Text() : Number();
        }

        bool HasMore(string end, int count)
        {
            if (Takes(end)) return false;
            if (count > 0 && !Takes(",")) throw Wanted($"a comma or {end}");
            return true;
        }

        double Number()
        {
            int start = at;
            while (at < text.Length && "0123456789+-.eE".IndexOf(text[at]) >= 0) at++;
            double number;
            bool read = double.TryParse(text.Substring(start, at - start), NumberStyles.Float, CultureInfo.InvariantCulture, out number);
            if (!read || double.IsInfinity(number)) throw Wanted("a value");
            return number;
        }

        string Text()
        {
            if (!Takes("\"")) throw Wanted("a name in double quotes");
            var read = new StringBuilder();
            for (char letter; (letter = Letter()) != '"';) read.Append(letter == '\\' ? Escaped() : letter);
            return read.ToString();
        }

        char Escaped()
        {
            int known = "\"\\/bfnrtu".IndexOf(Letter()), code;
            if (known >= 0 && known < 8) return "\"\\/\b\f\n\r\t"[known];
            if (known == 8 && int.TryParse($"{Letter()}{Letter()}{Letter()}{Letter()}", NumberStyles.HexNumber, null, out code))
                return (char)code;
            throw Wanted("an escape");
        }

        char Letter()
        {
            if (at == text.Length || text[at] == '\n') throw Wanted("a closing quote");
            return text[at++];
        }

        bool SkipSpace()
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
            return at < text.Length;
        }

        bool Takes(string word)
        {
            bool found = SkipSpace() && text[at] == word[0] && string.CompareOrdinal(text, at, word, 0, word.Length) == 0;
            if (found) at += word.Length;
            return found;
        }

        FormatException Wanted(string what) =>
            new FormatException($"line {text.Substring(0, at).Split('\n').Length}: {what} was expected");
    }
}

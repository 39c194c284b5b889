# Botfeel's tunables. Save this file while a fight runs, and the fight changes.
# A key that is left out has its default. A pair, [least, most], is a range that each draw comes from.
format: 1

# The cone that a bot sees in. For each bot.
vision:
  # Width of the whole cone. (5 to 360°)
  fov_deg: 60
  # Height of the cone; aircraft above it go unseen. (5 to 180°)
  vertical_fov_deg: 60
  # Nothing farther off is seen. (1 to 500 m)
  range_m: 150
  # A tracer is noticed when it passes this near, in view. (0 to 100 m)
  tracer_m: 25

# From coming into view to a full spot. For each bot.
recognition:
  # Where the close band ends. (0 to 100 m)
  close_m: 15
  # Where the far band begins. (0 to 300 m)
  far_m: 50
  # Time to recognise a close enemy. (0 to 10 s)
  close_s: [0, 0.15]
  # Time to recognise an enemy in the medium band. (0 to 10 s)
  medium_s: [0.3, 0.8]
  # Time to recognise a far enemy. (0 to 10 s)
  far_s: [1, 2]
  # Share of a band's range left to chance; distance sets the rest. (0 to 1)
  luck: 0.5
  # Time out of sight that undoes a whole recognition. (0.5 to 30 s)
  fade_s: 6
  # Time out of sight before a full spot turns partial. (0 to 3 s)
  lost_s: 0.25

# Footwork in a firefight. For each bot.
strafe:
  # Strafe left and right, instead of one held drift. (true or false)
  enabled: false
  # Time between a vet's or ace's reversals. (0.05 to 5 s)
  period_s: [0.3, 0.8]
  # Sideways speed while strafing. (0 to 1×)
  pace: 0.9
  # Length of a bob into a crouch. (0.05 to 5 s)
  crouch_s: [0.2, 0.5]
  # Time upright between bobs. (0.05 to 30 s)
  stand_s: [0.4, 1.3]
  # Sideways speed of a bot that holds one drift. (0 to 1×)
  drift: [0.2, 0.4]
  # Room that a bot wants before it sidesteps that way. (0.5 to 5 m)
  wall_m: 1.2

# Two forces shape a burst: adjustment shrinks the error, and recoil grows it. For each bot.
aim:
  # Divides the adjustment error. (0.1 to 5×)
  accuracy: 1
  # Scales recoil, for a player too. (0 to 5×)
  recoil: 1
  # Error of a burst's first shot, close to far. (0 to 15°)
  first_error_deg: [2, 2.6]
  # Error left after each shot, close to far. (0 to 1×)
  error_kept: [0.5, 0.75]
  # Adjustment gets no better than this. (0 to 5°)
  least_error_deg: 0.35
  # Range at which the far ends of the two pairs apply. (5 to 200 m)
  far_m: 70
  # Spread that each shot adds, for a player too. (0 to 1°)
  recoil_deg: 0.13
  # Shots before the trigger is released. (1 to 100 shots, whole)
  burst_shots: [6, 16]
  # Rest between bursts. (0 to 5 s)
  pause_s: [0.3, 0.8]
  # Each burst dials in afresh. (true or false)
  pause_resets_adjustment: true
  # Least time from sighting a new target to the first shot. (0 to 2 s)
  reaction_s: [0.22, 0.4]
  # A burst starts when the sights are this near the target. (0.5 to 30°)
  trigger_deg: 4

# On foot against vehicles. For each bot.
anti_vehicle:
  # It goes this far after a vehicle or MAX that it knows of. (0 to 400 m)
  hunt_m: 0
  # It fires on an enemy mobile spawn seen this near. (0 to 200 m)
  demolish_m: 0
  # With nothing to hurt a vehicle, it keeps clear of one this near. (0 to 200 m)
  fear_m: 35
  # How far it runs for cover from a vehicle. (0 to 50 m)
  cover_m: 14
  # Time that it keeps its head down. (0.5 to 60 s)
  hide_s: [2.5, 5]
  # It hacks an empty enemy vehicle that it sees this near. (0 to 150 m)
  hack_empty_m: 30
  # The same for a crewed one that has stopped. (0 to 150 m)
  hack_crewed_m: 0

# How often it weighs things up. A hit, or a first enemy in sight, always has it think at once. For each bot.
attention:
  # Longest time between thinks on a long run or in a distant firefight, while nothing changes. (0.2 to 1 s)
  routine_s: 0.6

# Grudges and rage. For each bot.
attitude:
  # It remembers who killed it. (true or false)
  enabled: false
  # Chance to hunt its killer when calm; full rage makes it certain. (0 to 1)
  hunt_chance: 0.7
  # It hunts only if it respawns this near the place. (0 to 1000 m)
  hunt_m: 150
  # It gives up the hunt this long after it respawned. (1 to 600 s)
  hunt_s: 45
  # It first searches this far about where it last knew the killer to be. (2 to 60 m)
  search_m: 18
  # How much more pressing a target its killer is. (1 to 20×)
  killer_weight: 4
  # Rage, out of 1, from each further death without revenge. (0 to 1)
  rage_per_death: 0.34
  # Accuracy at full rage. (1 to 5×)
  rage_accuracy: 1.6
  # Recoil at full rage. (0 to 1×)
  rage_recoil: 0.5
  # Full rage divides the range that it closes to by this. (1 to 10×)
  rage_aggression: 2.5
  # Kills in a row that calm it. (1 to 50, whole)
  calm_streak: 3
  # Being this near a console that its side captures calms it. (0 to 300 m)
  capture_m: 60

# Grenades, suppressive fire and flinching. For each bot.
chaos:
  # The one dial: scales grenades, suppression and flinching. 0 is a calm war. (0 to 4×)
  level: 1
  # Throws by a bot that has a target within a throw. (0 to 60 /min)
  grenades_per_min: 9
  # Chance of a grenade after an enemy that just hid. (0 to 1)
  hidden_grenade_chance: 0.35
  # Scatter of a throw, over its length. (0 to 0.5×)
  grenade_error: 0.12
  # Pressure from one near miss; at 1 a bot is pinned. (0 to 1)
  pressure_per_miss: 0.1
  # Time in which pressure falls to about a third. (0.2 to 20 s)
  pressure_fade_s: 2.5
  # Aim error added at full pressure. (0 to 10°)
  shaken_deg: 1.2
  # Time that a pinned bot keeps its head down. (0.2 to 10 s)
  pinned_s: [1, 2.2]
  # How far a pinned bot dives for cover. (0 to 30 m)
  pinned_cover_m: 6
  # A blast, or a comrade's death, this near can make it flinch. (0 to 30 m)
  flinch_m: 12
  # Chance to flinch. (0 to 1)
  flinch_chance: 0.75
  # Length of a flinch: it ducks, and stops firing. (0.05 to 3 s)
  flinch_s: [0.25, 0.55]

# With a full spot. For each bot.
combat:
  # It closes to this share of its weapon's best range. (0 to 3×)
  keep_range: 0.4
  # Speed toward the target while shooting. (0 to 1×)
  advance_pace: 0.7
  # It opens fire at this many times its weapon's best range, if it may move. (1 to 20×)
  fire_range: 5
  # It goes on firing at where an enemy just hid. (0 to 10 s)
  suppress_s: [0.6, 1.8]
  # Chance to pass a far enemy by, on the way to an objective. (0 to 1)
  press_on_chance: 0.5
  # An enemy nearer than this is never passed by. (0 to 300 m)
  press_on_m: 45
  # Time between looks for a better target or weapon. (0.1 to 10 s)
  review_s: 1.5
  # A new target must seem this much more pressing. (1 to 10×)
  switch_margin: 2
  # How much more pressing an enemy is who has just hit it. (1 to 10×)
  attacker_weight: 3
  # Interest in a target that none of its weapons is meant for. (0 to 1×)
  unsuited_weight: 0.15

# How an ace splits its empire's force. Shares are scaled down together if they leave too few to attack. For each bot.
command:
  # Time between plans; a hack or a capture brings one on at once. (2 to 300 s)
  review_s: 20
  # Share left at each quiet site. (0 to 1)
  garrison: 0.05
  # Share sent to a site where comrades are dying. (0 to 1)
  relief: 0.2
  # Share sent to a site that stands hacked, by either side. (0 to 1)
  rescue: 0.45
  # Share that attacks, whatever else is going on. (0 to 1)
  least_attack: 0.4
  # Share of the attackers sent to a second site. (0 to 0.5)
  second_front: 0.25
  # A new objective must be this much nearer than the present one. (1 to 5×)
  stubbornness: 1.5
  # It tries another objective after failing at one for this long. (10 to 1800 s)
  patience_s: 100
  # Deaths this near a console count as a fight for it. (5 to 150 m)
  site_m: 45
  # Those who cannot hack are spread this far about a console. (0 to 80 m)
  perimeter_m: 22
  # A player's order stands this long. (5 to 1800 s)
  player_s: 120

# Gunners and passengers. For each bot.
crew:
  # A driver waits this long for a gunner or passengers. (0 to 120 s)
  wait_s: 15
  # It takes an empty gun seat this near, unasked. (0 to 200 m)
  seek_m: 0
  # It boards a waiting transport this near. (0 to 200 m)
  ride_m: 35
  # It takes no transport to a place nearer than this. (0 to 600 m)
  walk_m: 70
  # It gets out this long after the driver has gone. (0 to 120 s)
  driver_gone_s: 3
  # A transport unloads, and a mobile spawn parks, this far from the goal. (5 to 200 m)
  drop_m: [35, 55]

# When a bot calls VVV. For each bot.
distress:
  # It calls under this share of its health; a MAX, of its armour. (0 to 1×)
  health: 0.35
  # It calls above this much pressure from near misses; at 1.5, never. (0 to 1.5)
  pinned: 1
  # From being in trouble to calling. (0 to 10 s)
  gasp_s: [0.5, 1.5]
  # Wait before it calls again; never under help.repeat_s. (0 to 300 s)
  again_s: [12, 25]

# At the wheel. For each bot.
drive:
  # Cruising speed, over the vehicle's top speed. (0.1 to 1×)
  pace: 0.85
  # Speed into a right-angled corner, over top speed. (0.05 to 1×)
  corner_pace: 0.3
  # It starts to brake this many stopping distances early. (1 to 5×)
  caution: 1.7
  # Speed at which it edges through comrades on foot. (0.3 to 10 m/s)
  nudge_m_s: 1.5
  # How far it strays from its line on open ground. (0 to 20°)
  weave_deg: 4
  # It takes up a post this far from the place to attack. (5 to 150 m)
  stand_off_m: [20, 45]
  # Time at one post before it shifts to another. (1 to 120 s)
  post_s: [6, 14]
  # It leaves its route for an enemy this near; a pilot, half as far again. (0 to 300 m)
  engage_m: 80
  # It fights at this share of its main gun's best range. (0.1 to 2×)
  keep_range: 0.7
  # Chance that a tank circles rather than halts. A buggy always does. (0 to 1)
  circle_chance: 0.4
  # Time that it halts, or circles one way, before it thinks again. (0.5 to 60 s)
  halt_s: [2.5, 6]
  # A pilot flies on this far past the target before turning. (20 to 300 m)
  pass_m: 75
  # It retreats when the vehicle's health is under this share. (0 to 1×)
  retreat_health: 0.35
  # How far it falls back to repair. (10 to 400 m)
  retreat_m: 80

# Carrying out an order. For each bot.
duty:
  # Pause before it picks somewhere to look for a fight. (0 to 30 s)
  linger_s: [0.6, 2]
  # Bots sent to attack or defend one place spread this far about it. (1 to 40 m)
  spread_m: 10
  # An attacker comes at its objective from up to this far round. (0 to 180°)
  approach_deg: 75
  # How far out from the objective it swings round. (10 to 300 m)
  approach_m: 70
  # A defender goes no farther than this from its place. (1 to 100 m)
  leash_m: 14
  # Time at one post before it shifts to another. (0.5 to 120 s)
  post_s: [4, 12]
  # Speed on patrol, and between posts. (0.1 to 1×)
  walk_pace: 0.4
  # Distance kept behind a leader. (1.5 to 30 m)
  follow_m: 4
  # It gives up on a locked door after this. (1 to 120 s)
  door_wait_s: 20
  # A goal that it could not reach is left alone this long. (1 to 120 s)
  give_up_s: 10

# Open world: whether a bot starts a fight. For each bot.
engage:
  # Chance to start a fight, by how many levels the enemy is above it. (points [x, y], x -10 to 10 levels, y 0 to 1)
  odds: [[-5, 0.25], [-4, 0.25], [-3, 0.5], [-2, 0.75], [-1, 1], [1, 1], [2, 0.75], [3, 0.5], [4, 0.25], [5, 0]]
  # A decision about one enemy stands this long. (1 to 3600 s)
  hold_s: 120
  # It fights back for this long after it was last attacked. (1 to 600 s)
  defend_s: 30
  # A shot that passes this near, from an enemy it knows of, is an attack. (0 to 5 m)
  near_miss_m: 1

# Between two radii about its enemy, a bot holds its fire and works round to an angle of its own. For each bot.
flank:
  # Flank, in any mode. Enemies in waves also do with director.flanking. (true or false)
  enabled: false
  # Flanking starts this near to the enemy. (3 to 150 m)
  outer_m: 32
  # It gives way to attack this near. (1 to 100 m)
  inner_m: 11
  # Ways in, evenly spaced round the enemy. (1 to 24, whole)
  angles: 6
  # Time between choices of the best angle. (0.1 to 10 s)
  repick_s: 0.5
  # It goes this much farther round to avoid each comrade's angle. (0 to 360°)
  crowding_deg: 150
  # Speed on the way round. (0.1 to 1×)
  pace: 1
  # It attacks from wherever it is after this long. (1 to 120 s)
  give_up_s: 20
  # It does not flank again for this long. (0.5 to 120 s)
  again_s: 8

# A class's way of talking. For each bot.
flavour:
  # It adds a taunt to its cheer. (true or false)
  gloats: false

# Shares of what drivers pull. A kind that the side already has in use is less likely. For each bot.
fleet:
  # Share of Harassers. (0 to 100)
  buggy: 15
  # Share of Lightnings. (0 to 100)
  light_tank: 18
  # Share of the empire's own tank. (0 to 100)
  tank: 32
  # Share of Sunderers. (0 to 100)
  transport: 10
  # Share of mobile spawns. (0 to 100)
  mobile_spawn: 10
  # Share of Mosquitoes and Reavers. (0 to 100)
  aircraft: 15

# Looking about. For each bot.
glance:
  # Time between glances. (0.1 to 20 s)
  every_s: [0.7, 2.2]
  # Widest glance to either side on the move. (0 to 180°)
  moving_deg: 45
  # Widest glance to either side when standing. (0 to 180°)
  standing_deg: 100
  # Top turning speed for an idle glance. (20 to 1000°/s)
  turn_deg_s: 150

# What guards decide. For each bot.
guard:
  # A patrol with no route walks this far about its post. (0 to 100 m)
  area_m: 8
  # Its stop at each place. (0 to 60 s)
  pause_s: [3, 6]
  # A guard at its post looks this far to each side. (0 to 180°)
  scan_deg: 25
  # Time spent searching, or waiting for further signs. (0 to 120 s)
  search_s: [6, 10]
  # How far about the place a search goes. (1 to 40 m)
  search_m: 7
  # The longest wait for backup to close up. (0 to 60 s)
  gather_s: 5
  # A guard with no comrade this near is alone. Elites stay within it. (4 to 60 m)
  together_m: 14
  # Chance that a lone patrol with no radio runs for help. (0 to 1)
  fetch_chance: 0.35
  # Chance that a lone patrol or a non-combatant hides instead. (0 to 1)
  hide_chance: 0.2
  # It runs no farther than this to an ally. (0 to 500 m)
  help_m: 120
  # It runs no farther than this to an alarm; an elite, half as far. (0 to 100 m)
  switch_m: 25
  # Share of its health below which it is wounded. (0 to 1)
  wounded: 0.5
  # A guard in no squad flees from so many enemies in view. (2 to 8, whole)
  outgunned: 2
  # A squad retreats after so many losses. (1 to 50, whole)
  losses: 2
  # Time spent in hiding, or with the allies that it retreated to. (1 to 300 s)
  hide_s: 20
  # A hiding guard is trapped by an enemy this near. (0 to 50 m)
  trapped_m: 7
  # Scales a sniper's hearing, and its speed of recognition. (1 to 4×)
  sniper_keenness: 1.5

# How far sounds carry, and how well a bot places them. For each bot.
hearing:
  # Scales how far off a bot hears. (0 to 3×)
  sharpness: 1
  # A sound's reach with a wall in the way. (0 to 1×)
  through_walls: 0.5
  # Most error in placing an unseen enemy, over its distance. (0 to 1×)
  misplacement: 0.2

# Calling for help, and answering. For each bot.
help:
  # Least time before a need is called again. (1 to 120 s)
  repeat_s: 6
  # How many answer one call. (0 to 8 bots, whole)
  helpers: [1, 2]
  # From hearing a call to saying VVY. (0 to 10 s)
  answer_s: [0.5, 1.3]
  # One who was busy may still answer this long after the call. (0.5 to 60 s)
  stands_s: 5
  # It does not answer if the way there is longer. (0 to 600 m)
  route_m: 120
  # A helper drawn off for this long is no longer counted on. (0.5 to 60 s)
  distracted_s: 5
  # A helper gives up this long after it answered. (1 to 300 s)
  give_up_s: 45
  # VNH means the nearest thing to hack within this of the caller. (2 to 40 m)
  lock_m: 10
  # It tries a locked door this long before it calls. (0 to 10 s)
  try_s: [0.3, 0.9]
  # A helper who finds nothing to do stays with the caller this long. (0 to 120 s)
  stay_s: [4, 8]

# With a partial spot. For each bot.
investigate:
  # It first turns and looks for this long. (0 to 10 s)
  look_s: [0.5, 1.1]
  # It goes no farther than this for a clue. (0 to 400 m)
  reach_m: 120
  # The same, when it has an objective. (0 to 400 m)
  busy_m: 25
  # After a look at a clue too far to follow, it ignores others this long. (0 to 60 s)
  ignore_s: [4, 9]
  # Chance to go around for an angle. (0 to 1)
  circle_chance: 0.4
  # How far it goes out of its way for an angle. (3 to 40 m)
  circle_m: 16
  # Speed on the way. (0.1 to 1×)
  pace: 0.8
  # It guesses that an enemy who hid ran on for this long. (0 to 3 s)
  guess_s: 0.7
  # Time spent looking about on arrival. (0 to 60 s)
  search_s: [1.5, 3.5]

# A bot's judgement in the light game. Nodes and detours are measured along routes. For each bot.
light_bot:
  # X: how much farther from its goal a side trip may take a fetcher or bearer. (0 to 100 m)
  detour_m: 8
  # On a route, it takes needed supplies this near. (0 to 30 nodes)
  supply_nodes: 3
  # It powers up a teammate who asks from this near. (0 to 30 nodes)
  power_nodes: 3
  # Under this share of its health it leaves the light to others. (0 to 1×)
  near_death: 0.25
  # It begs for a power-up under this share of its health. (0 to 1×)
  beg_under: 0.6
  # Least time between its pleas. (1 to 120 s)
  beg_every_s: 12
  # It needs mana or ammunition under this share. (0 to 1×)
  need: 0.4
  # It really needs them under this share. (0 to 1×)
  real_need: 0.15
  # A supply is heavily guarded by this many known enemies. (1 to 8, whole)
  guards: 2
  # An enemy this near a supply guards it. (0.5 to 10 nodes)
  guard_nodes: 2
  # Melee range: it draws its blade, and a bearer fights anyone. (1 to 10 m)
  melee_m: 3
  # A fetcher attacks a Rogue who is coming its way from this near. (0 to 150 m)
  approach_m: 25
  # It goes after a marked enemy for this long after losing sight of it. (0 to 30 s)
  seek_s: 4
  # A teammate this near, with no wall between, is in view. (0 to 150 m)
  teammate_m: 25
  # An escort fights the enemies this near the one that it guards. (1 to 30 nodes)
  escort_nodes: 4
  # A bearer this near the goal shrine is about to score. (0.5 to 10 nodes)
  scoring_nodes: 2
  # It warns when the enemies it sees in the fortress outnumber its side by this. (1 to 8, whole)
  unsafe_by: 2
  # It does not repeat its team's warning sooner than this. (1 to 120 s)
  warn_every_s: 20
  # It drops no defence at a shrine where its team has this many. (0 to 8, whole)
  defences: 2
  # Time at one post while it keeps watch. (0.5 to 60 s)
  post_s: [3, 7]
  # Time that it looks one way while it keeps watch. (0.1 to 20 s)
  scan_s: [0.6, 1.3]

# What a soldier gets at a spawn or a terminal. Each empire has its own weapon of a kind. For each bot.
loadout:
  # Full health, from the next spawn or terminal. (1 to 1000)
  health: 100
  # The suit worn, from the next spawn or terminal. (standard, agile, reinforced, max)
  armour: standard
  # The weapon in slot 1, from the next spawn or terminal. (none, pistol, carbine, rifle, shotgun, heavy, sniper,
  # anti_vehicle, rocket, suit)
  primary: rifle
  # The weapon in slot 2, from the next spawn or terminal. (none, pistol, carbine, rifle, shotgun, heavy, sniper,
  # anti_vehicle, rocket, suit)
  secondary: pistol
  # The weapon in slot 3, from the next spawn or terminal. (none, pistol, carbine, rifle, shotgun, heavy, sniper,
  # anti_vehicle, rocket, suit)
  third: none
  # Grenades carried, from the next spawn or terminal. (0 to 20, whole)
  grenades: 2
  # Scales the spare magazines carried, from the next spawn or terminal. (0 to 10×)
  ammunition: 1
  # Scales the time to change weapon. (0.1 to 5×)
  draw_time: 1

# How long a bot keeps what it sensed. For each bot.
memory:
  # An enemy not sensed for this long is forgotten. (1 to 120 s)
  forget_s: 15
  # A clue about an enemy unsensed for this long counts as news. (0.2 to 30 s)
  refresh_s: 3

# Healing and armour repair, by a bot whose skills allow it. For each bot.
mend:
  # Unasked, it mends health or armour under this share. (0 to 1×)
  under: 0.8
  # It goes this far to a hurt comrade that it sees. (0 to 100 m)
  range_m: 25
  # It mends only this long after it saw an enemy or was hit. (0 to 60 s)
  lull_s: 1.5
  # It gives up on a patient that it has not reached in this time. (1 to 60 s)
  chase_s: 10
  # It stands still for a medic who is on the way and this near. (0 to 60 m)
  wait_m: 15

# How a driver comes by a vehicle. For each bot.
motor_pool:
  # It walks this far for a parked vehicle or a vehicle terminal. (0 to 600 m)
  fetch_m: 110
  # A vehicle this near is taken even in a fight, or under a goto or patrol. (0 to 100 m)
  handy_m: 20
  # Bots pull no more while their side has this many in use. (0 to 100, whole)
  most_vehicles: 8
  # Time before the same bot pulls another. (0 to 900 s)
  cooldown_s: 40
  # Others leave a vehicle alone this long after its driver steps out. (1 to 600 s)
  keep_s: 30

# A soldier's legs; the same for a player. For each bot.
move:
  # Running speed. (0.5 to 15 m/s)
  run_m_s: 7.5
  # Speed when crouched. (0.1 to 1×)
  crouch_pace: 0.5
  # Speed when moving backward. (0.2 to 1×)
  backward_pace: 0.75
  # How fast a soldier starts, stops and reverses. (5 to 120 m/s²)
  acceleration_m_s2: 45

# Hacking what matters, for a bot that can. For each bot.
objective:
  # It makes for a console this near. (0 to 300 m)
  console_m: 30
  # It hacks an enemy terminal this near, in passing. (0 to 60 m)
  terminal_m: 0
  # At work with its tool, it ignores an enemy farther off than this. (0 to 150 m)
  busy_m: 18

# Shot while hacking or repairing. For each bot.
panic:
  # How far it runs for cover. (2 to 40 m)
  cover_m: 12
  # The longest that it runs. (0.3 to 10 s)
  run_s: 2.5
  # It takes up no tool for this long afterward. (0 to 30 s)
  wary_s: 4

# Mending vehicles. For each bot.
repair:
  # It repairs a vehicle whose health is under this share. (0 to 1×)
  below: 0.8
  # It goes this far to repair a comrade's vehicle. (0 to 200 m)
  seek_m: 0
  # An enemy in sight this near makes it put the tool away. (0 to 200 m)
  wary_m: 25
  # It stays away if this many are already at it. (1 to 8, whole)
  most_hands: 2

# Falling back. A bot under orders to defend leaves only for ammunition. For each bot.
retreat:
  # It falls back below this health; 0 for never. (0 to 1000)
  health: 0
  # How far it looks for cover to fall back to. (2 to 50 m)
  cover_m: 18
  # Speed while backing away. (0.1 to 1×)
  pace: 0.9
  # How far it goes to join a comrade. (0 to 200 m)
  regroup_m: 50
  # Time that it gathers itself before pushing again. (0 to 60 s)
  regroup_s: [3, 6]
  # After one retreat it fights on for this long, however hurt. (1 to 120 s)
  again_s: 15

# Choosing a route. For each bot.
route:
  # The detour that it prefers to a locked door. (0 to 2000 m)
  locked_door_m: 45
  # Time without headway before it looks for another way. (0.5 to 20 s)
  patience_s: 2.5
  # The detour that it then prefers to waiting; six times that once stuck. (0 to 500 m)
  jam_m: 40
  # Favour an approach of its own over the very shortest route. (true or false)
  spread: true

# Hit from a new side in the middle of a fight. For each bot.
shot_at:
  # Chance to turn, if both enemies are equally near. (0 to 1)
  turn_chance: 0.6
  # The decision holds this long. (0.1 to 10 s)
  decide_s: 1.2
  # Time spent looking for the attacker. (0.2 to 10 s)
  look_s: 1.8

# What a class can do with its tool; the same for a player. For each bot.
skill:
  # 0 cannot hack; 3 is fastest. (0 to 3, whole)
  hacking: 0
  # Health given to a soldier. (0 to 200 /s)
  heal_per_s: 0
  # Armour given to a soldier. (0 to 200 /s)
  armour_per_s: 0
  # Health given to a vehicle. (0 to 2000 /s)
  vehicle_per_s: 0

# Following a route among walls and comrades. For each bot.
steer:
  # Most that it strays from the line of its route. (0 to 45°)
  wander_deg: 14
  # Time between changes in how it strays. (0.1 to 10 s)
  wander_s: [0.6, 1.8]
  # Room that it keeps from comrades. (0.8 to 4 m)
  space_m: 1.8
  # Room that it keeps from walls as it passes, where there is any. (0 to 2 m)
  wall_room_m: 0.6
  # Time that it pushes against a comrade before one of them gives way. (0 to 3 s)
  yield_s: 0.3

# What sets the empires apart. NC closes in, TR pours on fire, and VS keeps its distance and goes around. For each
# bot.
style:
  # Divides the range that it closes to. (0.2 to 10×)
  closing: 1
  # Scales grenades, and fire at where an enemy hid. (0 to 5×)
  barrage: 1
  # Scales the chance to go around for an angle. (0 to 3×)
  flanking: 1

# How a MAX chooses between its anti-infantry, anti-vehicle and anti-air suits. For each bot.
suit:
  # A warning or a death sways the choice this long. (1 to 600 s)
  memory_s: 60
  # It walks this far to a terminal to change suit. (0 to 300 m)
  terminal_m: 50
  # Least time between two visits to a terminal. (0 to 300 s)
  keep_s: 20
  # It sidesteps a rocket that it sees coming. (true or false)
  dodge: false
  # A rocket flies this long before it is noticed. (0 to 2 s)
  dodge_after_s: 0.2
  # Length of the sidestep. (1 to 10 m)
  dodge_m: 3

# Following a target that moves. For each bot.
tracking:
  # Age of the picture that a bot aims at. (0 to 1 s)
  lag_s: 0.2
  # How much of the needed lead a burst takes. (0 to 2×)
  lead: [0.65, 1.1]

# The view turns on a damped spring, like a hand on a mouse. For each bot.
turn:
  # Pull toward where a calm bot wants to look. (10 to 600 1/s²)
  stiffness: 200
  # The same, with a target. (10 to 600 1/s²)
  fight_stiffness: 300
  # At 1 the view settles without overshoot. (0.3 to 1.5×)
  damping: 0.87
  # Top turning speed. (30 to 1500°/s)
  most_deg_s: 400
  # Top turning acceleration. (100 to 10000°/s²)
  most_deg_s2: 3000

# VWT, VWV and VWA. For each bot.
warning:
  # Enemy soldiers that it must have in view to call VWT. (1 to 8, whole)
  troops: 1
  # From recognising a threat to calling it. (0 to 10 s)
  delay_s: [0.4, 1.1]
  # A threat unsensed for this long is not called. (0.1 to 30 s)
  stale_s: 1.5
  # A threat that it heard called is not called again for this long. (1 to 300 s)
  again_s: 25
  # Vehicles, or aircraft, this near each other are one threat. (0 to 300 m)
  same_m: 70
  # Most error in where a hearer takes the threat to be. (0 to 30 m)
  error_m: 3

# Any explosion.
blast:
  # Damage at the rim of a blast. (0 to 1×)
  edge_damage: 0.3
  # How far off a blast is heard. (0 to 400 m)
  heard_m: 120

# Taking a base. A tower changes hands as soon as it is hacked.
capture:
  # A hacked console must be held this long. (0 to 1800 s)
  hold_s: 60

# Celebrations and taunts.
cheer:
  # How many celebrate one event. (0 to 20 bots, whole)
  voices: [1, 6]
  # From the event to the first cheer, or to a taunt. (0 to 10 s)
  first_s: [0.3, 0.8]
  # Time from one bot's cheer to the next one's. (0.02 to 5 s)
  stagger_s: [0.15, 0.7]
  # A vehicle that has killed this many is pesky. (0 to 50, whole)
  pesky_kills: 2
  # Ending a streak this long is celebrated. (1 to 100, whole)
  streak: 10
  # Unanswered kills of one victim that earn a taunt. (2 to 50, whole)
  domination: 3

# Waves: how many enemies come, and when. The curves run over the fight's time, and stay level after it.
director:
  # Fewest enemies alive. It tops them up even without points. (points [x, y], x 0 to 600 s, y 0 to 100)
  least: [[0, 2], [300, 4], [600, 6]]
  # Most enemies alive. It wins over the fewest. (points [x, y], x 0 to 600 s, y 0 to 100)
  most: [[0, 6], [180, 12], [240, 7], [600, 24]]
  # Points earned. (points [x, y], x 0 to 600 s, y 0 to 100 /s)
  income: [[0, 3], [180, 6], [240, 3], [600, 12]]
  # Time from one spawn to the next. (points [x, y], x 0 to 600 s, y 0.1 to 60 s)
  interval_s: [[0, 5], [600, 3]]
  # Most enemies in one spawn. (1 to 100, whole)
  batch: 3
  # Most points kept, unless the enemy that it is saving for costs more. (0 to 10000)
  bank: 80
  # Time between tellings of where an enemy's player is. (0.2 to 60 s)
  tell_s: 2
  # The players' enemies flank, whatever flank.enabled says. (true or false)
  flanking: true

# A door opens by itself for those whom it admits.
door:
  # It opens for someone this near. (1 to 8 m)
  sensor_m: 2.5
  # It closes this long after the last one passed. (0.2 to 60 s)
  open_s: 5
  # How far off an opening door is heard. (0 to 60 m)
  heard_m: 10

# Rules for every vehicle.
driving:
  # Top speed in reverse. (0.1 to 1×)
  reverse_pace: 0.4
  # Braking, over acceleration. (0.5 to 6×)
  braking: 2.2
  # Sideways grip; less lets a vehicle slide. (2 to 80 m/s²)
  grip_m_s2: 30
  # The height that aircraft fly at. (8 to 100 m)
  altitude_m: 25
  # How fast aircraft rise and land. (1 to 40 m/s)
  climb_m_s: 8
  # Damage from a vehicle's explosion. (0 to 500)
  wreck_damage: 60
  # Reach of a vehicle's explosion. (0.5 to 20 m)
  wreck_m: 7
  # A destroyed vehicle that the map parks is replaced after this. (1 to 900 s)
  return_s: 45
  # An empty vehicle in the field is cleared away after this. (5 to 3600 s)
  abandoned_s: 120
  # A mobile spawn works only this far from its side's spawn rooms. (0 to 300 m)
  spawn_apart_m: 40
  # Speed of a repair from a seat, over one from outside. (0.05 to 1×)
  seat_repair: 0.4
  # How far off a moving vehicle is heard. (0 to 300 m)
  heard_m: 45

# A change of class or range starts a new round.
duel:
  # The bot's class. (basic, driver, support, hacker, av, max, vet, ace)
  opponent: vet
  # How far apart a round starts. (2 to 150 m)
  range_m: 30
  # The player takes hits, and loses nothing. (true or false)
  invulnerable: false
  # The bot does too, so that its footwork can be watched for ever. (true or false)
  bot_invulnerable: false
  # Pause after a death, before the next round. (0 to 60 s)
  between_s: 2.5

# A thrown frag grenade.
grenade:
  # Damage at the centre of the blast. (0 to 500)
  damage: 75
  # Reach of the blast. (0.5 to 20 m)
  radius_m: 7
  # From the throw to the burst. (0.3 to 10 s)
  fuse_s: 2.2
  # The longest throw. (2 to 80 m)
  range_m: 32
  # How quickly it slows. (0.2 to 6 1/s)
  drag: 1.6
  # Speed kept in a bounce off a wall. (0 to 1×)
  bounce: 0.45
  # Time after a throw with no shooting. (0.1 to 3 s)
  throw_s: 0.7

# Time to hack, by skill. Damage, or letting go, starts it over.
hack:
  # Time to hack a door. (points [x, y], x 0 to 3 skill, y 0.1 to 120 s)
  door_s: [[1, 3], [2, 1], [3, 1]]
  # Time to hack a terminal. (points [x, y], x 0 to 3 skill, y 0.1 to 120 s)
  terminal_s: [[1, 10], [2, 5], [3, 3]]
  # Time to hack a console. (points [x, y], x 0 to 3 skill, y 0.1 to 120 s)
  console_s: [[1, 40], [2, 20], [3, 15]]
  # Time to hack a vehicle. (points [x, y], x 0 to 3 skill, y 0.1 to 120 s)
  vehicle_s: [[1, 15], [2, 8], [3, 5]]
  # A hacked door or terminal serves the hacker's side this long. (1 to 900 s)
  lasts_s: 60

# The rules of the light game, the same for bots and players.
light:
  # One node: the unit in which bots judge what is near. (1 to 30 m)
  node_m: 6
  # The lights first appear after this. (0 to 120 s)
  warm_up_s: 8
  # A light is back at its shrine this long after it scored. (0 to 120 s)
  respawn_s: 6
  # A dropped light goes back to its shrine after this. (1 to 120 s)
  return_s: 10
  # A bearer must stay on the goal shrine this long. (0 to 30 s)
  score_s: 2
  # Radius of the goal shrine. (1 to 10 m)
  goal_m: 2.5
  # How near one must be to take, steal or rob. (1 to 6 m)
  reach_m: 1.8
  # Least time that a light stays in a pair of hands before a theft. (0 to 30 s)
  steal_every_s: 2
  # Share of its victim's mana that a Rogue robs. (0 to 1)
  rob_share: 0.5
  # Nobody is robbed twice within this. (0 to 120 s)
  rob_every_s: 10
  # Mana or ammunition is back this long after it was taken. (0 to 120 s)
  restock_s: 12
  # Share of Rogues, among the bots who join from now on. (0 to 1)
  rogue_share: 0.25
  # The same for Mages, who have no blade. The rest are Knights. (0 to 1)
  mage_share: 0.35

# How a team in the light game shares out its roles.
light_team:
  # Share of the bots who escort; the rest take or hold the fortress. (0 to 1)
  escort_share: 0.5
  # Chance that a spawning bot rushes the enemy's base, if a rush is due. (0 to 1)
  rush_chance: 0.15
  # Longest that a rush lasts. (5 to 300 s)
  rush_s: 40
  # Least time between the starts of a team's rushes. (0 to 600 s)
  rush_every_s: 75
  # A teammate this much nearer the light takes over the fetch. (0.5 to 30 nodes)
  hand_over_nodes: 3
  # A plea for a power-up can be taken up for this long. (1 to 60 s)
  plea_s: 6
  # A warning keeps bearers out of the fortress this long. (1 to 60 s)
  warning_s: 6

# Power-ups and defences in the light game. Full mana is 100.
magic:
  # Mana at a spawn. A Mage starts full. (0 to 100)
  start_mana: 70
  # Cost of a power-up. (0 to 100)
  power_mana: 25
  # Reach of a power-up. (1 to 40 m)
  power_m: 7
  # Health that a power-up restores. (0 to 500)
  power_health: 50
  # Armour that a power-up restores. (0 to 500)
  power_armour: 50
  # Cost of a fire or a whirlwind. (0 to 100)
  defence_mana: 35
  # How long a fire or a whirlwind lasts. (1 to 120 s)
  defence_s: 20
  # Radius of a fire. (0.5 to 8 m)
  fire_m: 1.6
  # Damage to an enemy in a fire. (0 to 300 1/s)
  fire_damage: 30
  # Radius of a whirlwind. (0.5 to 8 m)
  whirlwind_m: 1.4
  # Damage to an enemy in a whirlwind. (0 to 300 1/s)
  whirlwind_damage: 20
  # A whirlwind circles this far from where it was dropped. (0 to 10 m)
  whirlwind_roam_m: 2.5

# Shares of each class in a team. Bots change class as they respawn. A team of ten or more has one ace.
mix:
  # Share of basic soldiers, as bots join or respawn. (0 to 100)
  basic: 36
  # Share of drivers, as bots join or respawn. (0 to 100)
  driver: 9
  # Share of medics and engineers, as bots join or respawn. (0 to 100)
  support: 12
  # Share of hackers, as bots join or respawn. (0 to 100)
  hacker: 11
  # Share of anti-vehicle soldiers, as bots join or respawn. (0 to 100)
  av: 10
  # Share of MAX suits, as bots join or respawn. (0 to 100)
  max: 7
  # Share of veterans, as bots join or respawn. (0 to 100)
  vet: 15

# Open world: levels and duels.
open_world:
  # The levels of the bots that make up the teams. (1 to 1000, whole)
  levels: [5, 15]
  # A duel that nobody has won is called off after this. (1 to 3600 s)
  duel_s: 90

# Bots fill each empire to its target, and leave as players join.
population:
  # Scales the targets that the scenario's `teams` set. (0 to 3×)
  scale: 1

# Coming back after a death.
respawn:
  # Least time dead. (0 to 120 s)
  wait_s: 5
  # Extra wait to respawn at a mobile spawn. (0 to 120 s)
  mobile_spawn_s: 2
  # One who dies this near a spawn comes back at another, if there is one. (0 to 100 m)
  camped_m: 18
  # Extra wait to respawn at a tower. (0 to 120 s)
  tower_s: 4
  # A bot's extra wait, as people dawdle at the map screen. (0 to 120 s)
  bot_delay_s: [1, 5]

# Physics and weapon rules, the same for bots and players.
rules:
  # Bullets and blasts hurt the shooter's own side. (true or false)
  friendly_fire: false
  # A rest this long ends a burst and its recoil. (0.02 to 3 s)
  burst_reset_s: 0.25
  # A crouched soldier's width as a target. (0.3 to 1×)
  crouch_size: 0.8
  # Recoil when crouched. (0 to 1×)
  crouch_recoil: 0.8
  # Low cover shields a crouched soldier this near behind it. (0.5 to 10 m)
  cover_m: 2.5
  # Sight and shots to and from aircraft clear walls above this. (2 to 50 m)
  wall_height_m: 5
  # Small-arms damage falls from here on. (0 to 300 m)
  falloff_m: 75
  # Small-arms damage at the end of a bullet's flight. (0 to 1×)
  falloff_to: 0.25
  # A bullet that passes this near counts as being under fire. (0.5 to 4 m)
  near_miss_m: 1.8
  # How near a soldier must be to use something. (1 to 6 m)
  reach_m: 2.2

# How far word carries.
signal:
  # Reach of a shout. (0 to 150 m)
  shout_m: 35
  # Reach of quiet speech, and of the sound from a radio. (1 to 50 m)
  speech_m: 8
  # How far off a guard is seen to wave, run or struggle. (0 to 150 m)
  wave_m: 50
  # Reach of a whistle. (0 to 200 m)
  whistle_m: 55
  # How far off a flare is seen, over any wall. (0 to 500 m)
  flare_m: 120
  # Reach of an alarm's bell. (0 to 200 m)
  alarm_m: 45
  # Reach of a siren. (0 to 500 m)
  siren_m: 120
  # How far off an alarm light or a searchlight's catch is seen. (0 to 200 m)
  light_m: 70
  # How long an alarm rings. (1 to 300 s)
  ring_s: 15
  # Time for a searchlight to sweep there and back. (2 to 120 s)
  sweep_s: 12
  # From a discovery to the call. A guard who dies in it tells nobody. (0 to 5 s)
  delay_s: 0.35
  # Time before a guard makes the same call again. (1 to 60 s)
  repeat_s: 4

# What gives an intruder away.
stealth:
  # How far off running feet are heard; slower feet carry less. (0 to 60 m)
  footsteps_m: 12
  # Scales that, when crouched. (0 to 1×)
  crouched_steps: 0.2
  # How much sooner a running intruder is recognised. (1 to 5×)
  moving_seen: 1.5
  # Speed of recognising a crouched one. (0.1 to 1×)
  crouched_seen: 0.5
  # Share of a recognition that leaves a guard suspicious. (0.05 to 1)
  glimpse: 0.3
  # How far off a thrown stone is heard. (0 to 60 m)
  stone_m: 16
  # The longest throw of a stone. (2 to 80 m)
  throw_m: 25
  # How far off a guard who is shot dead is heard. (0 to 100 m)
  scream_m: 25
  # A small sound in this outer share of its reach draws only a look. (0 to 1)
  faint: 0.2
  # A shot, blast or scream this near goes straight to threat. (0 to 100 m)
  loud_m: 20
  # So many small disturbances raise suspicion to threat. (2 to 20, whole)
  repeats: 3
  # Disturbances nearer together than this count as one. (0.2 to 20 s)
  repeat_gap_s: 1.5
  # How far off a corpse is noticed. (0 to 150 m)
  corpse_m: 45
  # How far off an opened door or a missing item is noticed. (0 to 150 m)
  change_m: 25
  # A comrade who falls this near is noticed, even from behind. (0 to 50 m)
  witness_m: 6

# Equipment and vehicle terminals.
terminal:
  # Time to resupply, change class or order a vehicle. (0 to 10 s)
  use_s: 1

# Any call from the voice menu.
voice:
  # How far a call carries, to friend and enemy. (0 to 300 m)
  range_m: 40
  # Least time between two calls from one bot. (0.1 to 5 s)
  gap_s: 0.9
  # Taunts and celebrations. Needs, warnings and answers go on without it. (true or false)
  chatter: true

# Any value in a group marked "for each bot" can differ for a class or a team. A class wins over a team:
#   team.NC.vision.fov_deg: 75
class:
  driver:
    loadout:
      armour: agile
      draw_time: 0.7
      primary: pistol
      secondary: none
    skill:
      vehicle_per_s: 100
  support:
    aim:
      accuracy: 0.9
    crew:
      seek_m: 45
    loadout:
      armour: agile
      draw_time: 1.8
      primary: carbine
    repair:
      seek_m: 45
    skill:
      armour_per_s: 30
      heal_per_s: 20
      vehicle_per_s: 140
  hacker:
    anti_vehicle:
      hack_crewed_m: 18
    loadout:
      armour: agile
      primary: carbine
    objective:
      console_m: 70
      terminal_m: 35
    route:
      locked_door_m: 10
    skill:
      hacking: 3
  av:
    anti_vehicle:
      demolish_m: 70
      hunt_m: 140
    combat:
      keep_range: 0.8
    loadout:
      armour: reinforced
      primary: carbine
      secondary: anti_vehicle
      third: rocket
  max:
    aim:
      accuracy: 0.8
      recoil: 1.2
    chaos:
      flinch_chance: 0
      pressure_per_miss: 0.02
    loadout:
      armour: max
      grenades: 0
      primary: suit
      secondary: none
    move:
      run_m_s: 4.5
    turn:
      most_deg_s: 200
  vet:
    aim:
      accuracy: 1.3
      recoil: 0.8
    anti_vehicle:
      demolish_m: 30
    attitude:
      enabled: true
    chaos:
      flinch_chance: 0.4
      pressure_per_miss: 0.05
    combat:
      keep_range: 0.8
    flavour:
      gloats: true
    investigate:
      circle_chance: 0.65
    loadout:
      armour: agile
      grenades: 3
      primary: heavy
      secondary: rocket
      third: rifle
    mend:
      lull_s: 6
      range_m: 10
      under: 0.55
    retreat:
      health: 35
    route:
      locked_door_m: 20
    shot_at:
      turn_chance: 0.8
    skill:
      armour_per_s: 12
      hacking: 1
      heal_per_s: 10
      vehicle_per_s: 50
    strafe:
      enabled: true
    tracking:
      lag_s: 0.16
  ace:
    aim:
      accuracy: 1.5
      recoil: 0.7
    attitude:
      enabled: true
    chaos:
      flinch_chance: 0.3
      pressure_per_miss: 0.04
    combat:
      keep_range: 0.8
    flavour:
      gloats: true
    investigate:
      circle_chance: 0.65
    loadout:
      armour: reinforced
      grenades: 3
      primary: heavy
      secondary: anti_vehicle
      third: rifle
    mend:
      lull_s: 6
      range_m: 10
      under: 0.55
    objective:
      console_m: 45
      terminal_m: 8
    retreat:
      health: 35
    route:
      locked_door_m: 10
    shot_at:
      turn_chance: 0.85
    skill:
      armour_per_s: 30
      hacking: 3
      heal_per_s: 20
      vehicle_per_s: 140
    strafe:
      enabled: true
    tracking:
      lag_s: 0.14
team:
  TR:
    style:
      barrage: 1.6
  NC:
    style:
      closing: 2
  VS:
    style:
      closing: 0.65
      flanking: 1.5

# What each alert level does to a guard.
#   pace: Speed on its rounds and in a search. (0.1 to 1×)
#   keenness: Scales its hearing, and its speed of recognition. (0.2 to 4×)
#   extra_fov_deg: Widens its cone. (0 to 180°)
#   ready_s: Time to ready its weapon, when it is startled from this level. (0 to 5 s)
#   cool_s: With nothing new for this long, it drops a level. (1 to 600 s)
alert:
  calm: {pace: 0.3, keenness: 1, extra_fov_deg: 0, ready_s: 0.9}
  suspicion: {pace: 0.22, keenness: 1.2, extra_fov_deg: 15, ready_s: 0.5, cool_s: 20}
  threat: {pace: 0.5, keenness: 1.5, extra_fov_deg: 40, cool_s: 25}
  combat: {pace: 0.9, keenness: 1.5, extra_fov_deg: 40, cool_s: 8}

# Armour takes its resistance out of each hit. A MAX takes it all, less its resistance to small arms.
#   points: Damage that it can absorb, from the next spawn or terminal. (0 to 2000)
#   direct: Resistance to a bullet. (0 to 100)
#   splash: Resistance to a blast. (0 to 100)
armour:
  standard: {points: 50, direct: 4, splash: 15}
  agile: {points: 100, direct: 6, splash: 25}
  reinforced: {points: 200, direct: 10, splash: 35}
  max: {points: 650, direct: 2}

# Waves: what the director can buy.
#   cost: Points paid for one. (0 to 1000)
#   share: How often it is the next one saved for; with 0 it never comes. (0 to 100)
enemy:
  basic: {cost: 10, share: 40}
  driver: {cost: 6, share: 6}
  support: {cost: 12, share: 8}
  hacker: {cost: 10, share: 6}
  av: {cost: 18, share: 8}
  max: {cost: 45, share: 12}
  vet: {cost: 25, share: 20}
  ace: {cost: 60, share: 4}

# One model of vehicle.
#   health: Full health. (1 to 20000)
#   top_km_h: Top speed. (5 to 200 km/h)
#   acceleration_m_s2: How fast it gathers speed. (0.5 to 30 m/s²)
#   turning_m: Radius of its tightest turn on the move. (2 to 60 m)
#   pivot_deg_s: How fast it turns on the spot; 0 for wheels. (0 to 180°/s)
#   tonnes: Weight in a collision. (0.3 to 80 t)
#   turret_deg_s: How fast its guns turn. (10 to 720°/s)
vehicle:
  harasser: {health: 1250, top_km_h: 85, acceleration_m_s2: 11, turning_m: 6, pivot_deg_s: 0, tonnes: 1.2,
    turret_deg_s: 200}
  lightning: {health: 2000, top_km_h: 74, acceleration_m_s2: 8, turning_m: 6, pivot_deg_s: 60, tonnes: 8,
    turret_deg_s: 120}
  prowler: {health: 4800, top_km_h: 57, acceleration_m_s2: 5, turning_m: 8, pivot_deg_s: 40, tonnes: 30,
    turret_deg_s: 80}
  vanguard: {health: 5400, top_km_h: 60, acceleration_m_s2: 5, turning_m: 8, pivot_deg_s: 40, tonnes: 34,
    turret_deg_s: 80}
  magrider: {health: 4200, top_km_h: 65, acceleration_m_s2: 6, turning_m: 7, pivot_deg_s: 55, tonnes: 22,
    turret_deg_s: 90}
  sunderer: {health: 6000, top_km_h: 60, acceleration_m_s2: 4, turning_m: 10, pivot_deg_s: 0, tonnes: 18,
    turret_deg_s: 160}
  ams: {health: 3000, top_km_h: 70, acceleration_m_s2: 4.5, turning_m: 9, pivot_deg_s: 0, tonnes: 12}
  mosquito: {health: 665, top_km_h: 120, acceleration_m_s2: 14, turning_m: 22, pivot_deg_s: 70, tonnes: 1.5,
    turret_deg_s: 120}
  reaver: {health: 855, top_km_h: 104, acceleration_m_s2: 11, turning_m: 26, pivot_deg_s: 55, tonnes: 2.5,
    turret_deg_s: 100}

# A gun. Its hits come from where the bullet flies.
#   role: What bots pick it for. One for infantry counts as small arms. (infantry, vehicle, aircraft)
#   damage: Damage to a soldier, for each pellet. (0 to 2000)
#   max_damage: Damage to a MAX. (0 to 2000)
#   vehicle_damage: Damage to a vehicle. (0 to 5000)
#   pellets: Bullets in one shot. (1 to 16, whole)
#   magazine: Shots between reloads, from the next one. (1 to 500 shots, whole)
#   magazines: Spare magazines carried, from the next spawn or terminal. (0 to 50, whole)
#   refire_s: Time between shots. (0.03 to 10 s)
#   reload_s: Time to reload. (0.1 to 15 s)
#   draw_s: Time to draw it. (0 to 5 s)
#   speed_m_s: Speed of the bullet. (10 to 1500 m/s)
#   range_m: The bullet is spent after this. (1 to 500 m)
#   spread_deg: Scatter of every shot, before recoil. (0 to 15°)
#   kick: Scales the recoil of each shot. (0 to 10×)
#   splash_m: Reach of the blast where it lands; 0 for none. (0 to 15 m)
#   best_m: The range that a bot wants with it. (1 to 200 m)
#   heard_m: How far off a shot is heard. (0 to 400 m)
weapon:
  repeater: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 4, pellets: 1, magazine: 20, magazines: 5,
    refire_s: 0.2, reload_s: 1.6, draw_s: 0.5, speed_m_s: 500, range_m: 200, spread_deg: 0.25, kick: 1.5, splash_m: 0,
    best_m: 16, heard_m: 50}
  beamer: {role: infantry, damage: 22, max_damage: 22, vehicle_damage: 5, pellets: 1, magazine: 16, magazines: 6,
    refire_s: 0.25, reload_s: 1.6, draw_s: 0.5, speed_m_s: 500, range_m: 200, spread_deg: 0.25, kick: 1.5,
    splash_m: 0, best_m: 16, heard_m: 50}
  mag_scatter: {role: infantry, damage: 13, max_damage: 13, vehicle_damage: 2, pellets: 6, magazine: 8, magazines: 6,
    refire_s: 0.6, reload_s: 1.8, draw_s: 0.5, speed_m_s: 400, range_m: 100, spread_deg: 2.6, kick: 1, splash_m: 0,
    best_m: 7, heard_m: 50}
  suppressor: {role: infantry, damage: 17, max_damage: 17, vehicle_damage: 3, pellets: 1, magazine: 25, magazines: 7,
    refire_s: 0.12, reload_s: 1.9, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0.15, kick: 1, splash_m: 0,
    best_m: 20, heard_m: 70}
  cycler: {role: infantry, damage: 18, max_damage: 18, vehicle_damage: 4, pellets: 1, magazine: 50, magazines: 4,
    refire_s: 0.115, reload_s: 2.3, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0, kick: 1, splash_m: 0,
    best_m: 26, heard_m: 70}
  gauss: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 5, pellets: 1, magazine: 30, magazines: 6,
    refire_s: 0.125, reload_s: 2, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0, kick: 1, splash_m: 0,
    best_m: 26, heard_m: 70}
  pulsar: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 5, pellets: 1, magazine: 40, magazines: 5,
    refire_s: 0.13, reload_s: 2.1, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0, kick: 1, splash_m: 0,
    best_m: 26, heard_m: 70}
  sweeper: {role: infantry, damage: 12, max_damage: 12, vehicle_damage: 2, pellets: 8, magazine: 12, magazines: 5,
    refire_s: 0.75, reload_s: 2.4, draw_s: 0.6, speed_m_s: 400, range_m: 100, spread_deg: 2.4, kick: 1, splash_m: 0,
    best_m: 8, heard_m: 70}
  mini_chaingun: {role: infantry, damage: 18, max_damage: 18, vehicle_damage: 4, pellets: 1, magazine: 100,
    magazines: 3, refire_s: 0.09, reload_s: 3.2, draw_s: 0.75, speed_m_s: 500, range_m: 200, spread_deg: 0.45,
    kick: 0.8, splash_m: 0, best_m: 18, heard_m: 80}
  jackhammer: {role: infantry, damage: 13, max_damage: 13, vehicle_damage: 3, pellets: 8, magazine: 16, magazines: 5,
    refire_s: 0.65, reload_s: 3, draw_s: 0.75, speed_m_s: 400, range_m: 100, spread_deg: 2.2, kick: 1, splash_m: 0,
    best_m: 8, heard_m: 80}
  lasher: {role: infantry, damage: 30, max_damage: 30, vehicle_damage: 8, pellets: 1, magazine: 35, magazines: 5,
    refire_s: 0.19, reload_s: 2.8, draw_s: 0.75, speed_m_s: 120, range_m: 90, spread_deg: 0.35, kick: 1, splash_m: 0,
    best_m: 18, heard_m: 80}
  bolt_driver: {role: infantry, damage: 100, max_damage: 100, vehicle_damage: 20, pellets: 1, magazine: 1,
    magazines: 20, refire_s: 0.5, reload_s: 2.2, draw_s: 0.6, speed_m_s: 500, range_m: 300, spread_deg: 0,
    splash_m: 0, best_m: 90, heard_m: 120}
  striker: {role: vehicle, damage: 35, max_damage: 125, vehicle_damage: 175, pellets: 1, magazine: 5, magazines: 4,
    refire_s: 0.8, reload_s: 3, draw_s: 0.75, speed_m_s: 80, range_m: 200, spread_deg: 0.2, kick: 1, splash_m: 1.5,
    best_m: 45, heard_m: 90}
  phoenix: {role: vehicle, damage: 50, max_damage: 250, vehicle_damage: 350, pellets: 1, magazine: 1, magazines: 12,
    refire_s: 0.5, reload_s: 2.2, draw_s: 0.75, speed_m_s: 60, range_m: 200, spread_deg: 0.2, splash_m: 2, best_m: 45,
    heard_m: 90}
  lancer: {role: vehicle, damage: 25, max_damage: 125, vehicle_damage: 175, pellets: 1, magazine: 6, magazines: 4,
    refire_s: 0.9, reload_s: 3, draw_s: 0.75, speed_m_s: 400, range_m: 250, spread_deg: 0.2, kick: 1, splash_m: 0,
    best_m: 55, heard_m: 90}
  decimator: {role: vehicle, damage: 80, max_damage: 300, vehicle_damage: 400, pellets: 1, magazine: 1, magazines: 3,
    refire_s: 0.5, reload_s: 3.2, draw_s: 0.75, speed_m_s: 45, range_m: 120, spread_deg: 0.4, splash_m: 2.5,
    best_m: 25, heard_m: 90}
  dual_cycler: {role: infantry, damage: 18, max_damage: 18, vehicle_damage: 5, pellets: 1, magazine: 150,
    magazines: 4, refire_s: 0.08, reload_s: 3, speed_m_s: 500, range_m: 200, spread_deg: 0.7, kick: 0.6, splash_m: 0,
    best_m: 18, heard_m: 90}
  scattercannon: {role: infantry, damage: 13, max_damage: 13, vehicle_damage: 3, pellets: 8, magazine: 30,
    magazines: 4, refire_s: 0.55, reload_s: 3, speed_m_s: 400, range_m: 100, spread_deg: 2.6, kick: 1, splash_m: 0,
    best_m: 8, heard_m: 90}
  quasar: {role: infantry, damage: 26, max_damage: 26, vehicle_damage: 7, pellets: 1, magazine: 80, magazines: 4,
    refire_s: 0.13, reload_s: 3, speed_m_s: 500, range_m: 200, spread_deg: 0.6, kick: 0.7, splash_m: 0, best_m: 18,
    heard_m: 90}
  pounder: {role: vehicle, damage: 22, max_damage: 60, vehicle_damage: 90, pellets: 1, magazine: 24, magazines: 5,
    refire_s: 0.45, reload_s: 3, speed_m_s: 80, range_m: 140, spread_deg: 0.6, kick: 1, splash_m: 2, best_m: 35,
    heard_m: 90}
  falcon: {role: vehicle, damage: 35, max_damage: 110, vehicle_damage: 170, pellets: 1, magazine: 16, magazines: 5,
    refire_s: 0.85, reload_s: 3, speed_m_s: 90, range_m: 180, spread_deg: 0.4, kick: 1, splash_m: 1.5, best_m: 35,
    heard_m: 90}
  comet: {role: vehicle, damage: 26, max_damage: 75, vehicle_damage: 110, pellets: 1, magazine: 20, magazines: 5,
    refire_s: 0.55, reload_s: 3, speed_m_s: 70, range_m: 160, spread_deg: 0.5, kick: 1, splash_m: 1.5, best_m: 35,
    heard_m: 90}
  burster: {role: aircraft, damage: 9, max_damage: 12, vehicle_damage: 36, pellets: 1, magazine: 40, magazines: 6,
    refire_s: 0.25, reload_s: 3, speed_m_s: 300, range_m: 220, spread_deg: 0.5, kick: 0.4, splash_m: 0, best_m: 60,
    heard_m: 90}
  sparrow: {role: aircraft, damage: 18, max_damage: 25, vehicle_damage: 85, pellets: 1, magazine: 12, magazines: 8,
    refire_s: 0.6, reload_s: 3, speed_m_s: 220, range_m: 220, spread_deg: 0.3, kick: 0.4, splash_m: 0, best_m: 60,
    heard_m: 90}
  starfire: {role: aircraft, damage: 12, max_damage: 16, vehicle_damage: 50, pellets: 1, magazine: 24, magazines: 7,
    refire_s: 0.35, reload_s: 3, speed_m_s: 260, range_m: 220, spread_deg: 0.4, kick: 0.4, splash_m: 0, best_m: 60,
    heard_m: 90}
  chaingun: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 12, pellets: 1, magazine: 100,
    refire_s: 0.11, reload_s: 3, speed_m_s: 500, range_m: 200, spread_deg: 0.5, kick: 0.5, splash_m: 0, best_m: 35,
    heard_m: 100}
  light_cannon: {role: vehicle, damage: 55, max_damage: 120, vehicle_damage: 220, pellets: 1, magazine: 6,
    refire_s: 1.1, reload_s: 3, speed_m_s: 130, range_m: 200, spread_deg: 0.3, kick: 1, splash_m: 3.5, best_m: 50,
    heard_m: 130}
  heavy_cannon: {role: vehicle, damage: 100, max_damage: 250, vehicle_damage: 480, pellets: 1, magazine: 4,
    refire_s: 2.2, reload_s: 4, speed_m_s: 150, range_m: 220, spread_deg: 0.3, kick: 1, splash_m: 5, best_m: 60,
    heard_m: 150}
  rail_gun: {role: vehicle, damage: 70, max_damage: 200, vehicle_damage: 340, pellets: 1, magazine: 6, refire_s: 1.5,
    reload_s: 4, speed_m_s: 400, range_m: 250, spread_deg: 0.2, kick: 1, splash_m: 2, best_m: 65, heard_m: 130}
  rocket_pod: {role: vehicle, damage: 35, max_damage: 60, vehicle_damage: 90, pellets: 1, magazine: 12, refire_s: 0.3,
    reload_s: 4, speed_m_s: 110, range_m: 180, spread_deg: 0.9, kick: 0.5, splash_m: 3, best_m: 60, heard_m: 120}
  blade: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 2, pellets: 3, magazine: 99, magazines: 50,
    refire_s: 0.4, reload_s: 0.1, draw_s: 0.2, speed_m_s: 60, range_m: 3.2, spread_deg: 9, kick: 0, splash_m: 0,
    best_m: 1.6, heard_m: 12}

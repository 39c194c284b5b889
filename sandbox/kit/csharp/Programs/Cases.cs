// Botfeel engine kit: runs the reference cases against the library.
// mono Cases.exe values.json cases.json
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Botfeel;
using Fields = System.Collections.Generic.Dictionary<string, object>;

static class Cases
{
    const double Tolerance = 1e-7;
    static int checks;

    sealed class Mismatch : Exception
    {
        public Mismatch(string message) : base(message) { }
    }

    /// <summary>Gives the draws that Botfeel made, in their order.</summary>
    sealed class Draws : Rng
    {
        readonly Queue<object> waiting = new Queue<object>();
        readonly string name;

        public Draws(string name) : base(0) { this.name = name; }

        public override double Next()
        {
            if (waiting.Count == 0) throw new Mismatch($"{name} made more random draws than Botfeel did");
            return (double)waiting.Dequeue();
        }

        public void Give(object draws) => Json.List(draws).ForEach(waiting.Enqueue);

        public void CheckUsed()
        {
            if (waiting.Count > 0) throw new Mismatch($"{name} made fewer random draws than Botfeel did");
        }
    }

    /// <summary>A drill's bot. Its decisions and its world are the drill's inputs.</summary>
    sealed class Drilled : Bot
    {
        readonly Fields given;

        public Drilled(Profile values, Rocks world, Character character, double facing) : base(values, world, character, facing)
        {
            given = world.Given;
        }

        protected override void Decide()
        {
            Senses.Target = given["target"] == null ? null : Senses.Find((int)(double)given["target"]);
            Intent.Look = (Look)Enum.Parse(typeof(Look), (string)given["look"]);
            Intent.Footwork = (Footwork)Enum.Parse(typeof(Footwork), (string)given["footwork"]);
            Intent.X = Numbers(given["point"])[0];
            Intent.Y = Numbers(given["point"])[1];
            Intent.Fire = (bool)given["fire"];
        }
    }

    sealed class Rocks : IWorld
    {
        public readonly Fields Given = new Fields();
        public List<double[]> Circles;

        public bool CanSee(Body enemy) => Numbers(Given["in_sight"]).Contains(enemy.Id);

        public bool IsClear(double x, double y, double toX, double toY) => LineOfSight(x, y, toX, toY);

        public bool LineOfSight(double x, double y, double toX, double toY) => Circles.All(rock =>
        {
            double dx = toX - x, dy = toY - y;
            double share = Maths.Clamp(((rock[0] - x) * dx + (rock[1] - y) * dy) / Math.Max(dx * dx + dy * dy, 1e-18), 0, 1);
            return Maths.Length(x + dx * share - rock[0], y + dy * share - rock[1]) > rock[2];
        });
    }

    static int Main(string[] arguments)
    {
        if (arguments.Length != 2) return Refuse("usage: Cases.exe values.json cases.json");
        try
        {
            var values = new Values(arguments[0]);
            var cases = Json.List(Json.Find(Json.Read(arguments[1]), "cases"));
            int failed = cases.Count(each => !Passes(values, each));
            Console.WriteLine($"{cases.Count - failed} of {cases.Count} cases passed, with {checks} outputs checked.");
            if (failed > 0) Console.WriteLine("The cases hold only for the values.json that was exported with them.");
            return failed > 0 || cases.Count == 0 ? 1 : 0;
        }
        catch (InvalidDataException error) { return Refuse(error.Message); }
        catch (Exception error) when (error is IOException || error is UnauthorizedAccessException || error is FormatException
            || error is InvalidCastException || error is KeyNotFoundException)
        {
            return Refuse($"{arguments[1]}: {error.Message}");
        }
    }

    static int Refuse(string message)
    {
        Console.Error.WriteLine(message);
        return 2;
    }

    static bool Passes(Values values, object one)
    {
        string[] who = Json.List(Json.Find(one, "soldier")).Cast<string>().ToArray();
        string name = (string)Json.Find(one, "name");
        bool isDrill = Json.Object(one).ContainsKey("ticks");
        var steps = Json.List(Json.Find(one, isDrill ? "ticks" : "calls"));
        Profile profile = values.For(who[0], who[1], who[2]);
        Action<object> run = isDrill ? Drill(profile, one) : call => Call(profile, name, call);
        for (int i = 0; i < steps.Count; i++)
        {
            try { run(steps[i]); }
            catch (Mismatch mismatch)
            {
                Console.WriteLine($"FAILED {name} ({string.Join(" ", who)}), {(isDrill ? "tick" : "call")} {i + 1}: {mismatch.Message}");
                return false;
            }
        }
        return true;
    }

    static void Call(Profile v, string formula, object call)
    {
        var draws = new Draws(formula);
        draws.Give(Json.Find(call, "draws"));
        Check("the result", Formula(v, formula, name => Convert.ToDouble(Json.Find(call, "in", name)), draws), Json.Find(call, "out"));
        draws.CheckUsed();
    }

    static object Formula(Profile v, string name, Func<string, double> given, Rng rng)
    {
        switch (name)
        {
            case "generator":
                var seeded = new Rng((ulong)given("seed"));
                return new[] { seeded.Next(), seeded.Next(), seeded.Next() };
            case "normal": return rng.Normal();
            case "skewed": return rng.Skewed(new Pair(given("least"), given("most")), given("lean"));
            case "in_cone": return Senses.InCone(v, given("facing"), given("dx"), given("dy"));
            case "recognition_time": return Senses.RecognitionTime(v, given("distance"), given("luck"));
            case "reaction_time": return Senses.ReactionTime(v, rng);
            case "first_error": return Aiming.FirstError(v, given("distance"));
            case "next_error": return Aiming.NextError(v, given("distance"), given("error"));
            case "spread": return Gun.Spread(v, given("n"), given("crouched") != 0);
            case "velocity":
                var command = new Command { MoveX = given("move_x"), MoveY = given("move_y"), Crouch = given("crouch") != 0 };
                Body body = Feet.Accelerate(v, new Body { Vx = given("vx"), Vy = given("vy") }, given("facing"), command);
                return new[] { body.Vx, body.Vy };
            default: throw new Mismatch("this runner does not know that formula");
        }
    }

    // A tick lists only the inputs and outputs that differ from the tick before.
    static Action<object> Drill(Profile v, object drill)
    {
        var world = new Rocks { Circles = Json.List(Json.Find(drill, "rocks")).Select(Numbers).ToList() };
        var streams = new[] { "senses", "aim", "feet" }.ToDictionary(name => name, name => new Draws(name));
        Func<string, double> habit = name => (double)Json.Find(drill, "habits", name);
        var character = new Character(0)
        {
            Habits = new Habits { Hand = habit("hand"), Rhythm = habit("rhythm"), Side = habit("side"), Gait = habit("gait") },
            Senses = streams["senses"], Aim = streams["aim"], Feet = streams["feet"], Phase = 0,
        };
        var bot = new Drilled(v, world, character, (double)Json.Find(drill, "facing"));
        Fields given = world.Given, expected = new Fields();
        return tick =>
        {
            foreach (var input in Json.Object(Json.Find(tick, "in"))) given[input.Key] = input.Value;
            foreach (var output in Json.Object(Json.Find(tick, "out"))) expected[output.Key] = output.Value;
            foreach (var stream in Json.Object(Json.Find(tick, "draws"))) streams[stream.Key].Give(stream.Value);
            if ((bool)given["hurt"]) bot.Hurt();
            for (int i = 0; i < (double)given["near_misses"]; i++) bot.NearMiss();
            Command command = bot.Step(BodyOf(given["self"]), Json.List(given["enemies"]).Select(BodyOf).ToList());
            foreach (var output in Outputs(bot, command)) Check(output.Key, output.Value, Json.Find(expected, output.Key));
            foreach (var stream in streams.Values) stream.CheckUsed();
        };
    }

    static Fields Outputs(Bot bot, Command command)
    {
        var contacts = bot.Senses.Contacts.OrderBy(contact => contact.Body.Id).ToList();
        Func<Func<Contact, bool>, double[]> ids = test => contacts.Where(test).Select(contact => (double)contact.Body.Id).ToArray();
        return new Fields
        {
            ["contacts"] = ids(contact => true), ["visible"] = ids(contact => contact.Visible),
            ["progress"] = contacts.Select(contact => contact.Progress).ToArray(),
            ["recognised"] = ids(contact => contact.Recognised), ["reacts_at"] = bot.Senses.ReactsAt,
            ["gaze"] = bot.Aiming.Gaze, ["aim"] = command.Aim, ["trigger"] = command.Trigger, ["shoots"] = command.Shoots,
            ["spread"] = bot.Spread, ["move"] = new[] { command.MoveX, command.MoveY }, ["pace"] = command.Pace,
            ["crouch"] = command.Crouch,
        };
    }

    static void Check(string name, object ours, object expected)
    {
        double[] got = Numbers(ours), wanted = Numbers(expected);
        checks++;
        if (got.Length != wanted.Length || !got.Zip(wanted, (one, other) => Math.Abs(one - other) <= Tolerance).All(near => near))
            throw new Mismatch($"{name} is [{string.Join(" ", got)}], and Botfeel's is [{string.Join(" ", wanted)}]");
    }

    static double[] Numbers(object value) =>
        value as double[] ?? (value as List<object> ?? new List<object> { value }).Select(each => Convert.ToDouble(each)).ToArray();

    static Body BodyOf(object listed)
    {
        double[] n = Numbers(listed);
        return new Body { Id = (int)n[0], X = n[1], Y = n[2], Vx = n[3], Vy = n[4] };
    }
}

// Botfeel engine kit: the fight of duel.yaml, in the least engine that could hold it. Nobody dies.
// mono Duel.exe values.json TEAM CLASS TEAM CLASS FOLDER [SECONDS [SEED]]   records it for `botfeel compare`
// mono Duel.exe values.json TEAM CLASS TEAM CLASS --live [SECONDS [SEED]]   runs in real time, and follows the values
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Threading;
using Botfeel;
using static Botfeel.Maths;

sealed class Duel : IWorld
{
    const double RadiusM = 0.4, ApartM = 20;

    sealed class Soldier : Bot
    {
        public string Name;
        public Body State;
        public Command Command;
        public Soldier Enemy;
        public int Shots, Hits;
        public double Metres, HitAt;
        readonly Rng rng;
        bool stepping = true;
        double changeAt;

        public Soldier(Profile values, IWorld world, ulong seed, double facing) : base(values, world, new Character(seed), facing)
        {
            rng = new Rng(~seed);
        }

        // One who does not strafe stands, and steps aside now and then. Botfeel decides that ten times a second.
        protected override void Decide()
        {
            base.Decide();
            if (Senses.Target == null)
            {
                // Until it has made its enemy out, it looks calmly down the range.
                Intent.Look = Look.AtPoint;
                Intent.X = ApartM / 2;
            }
            if (Intent.Footwork != Footwork.Drift) return;
            if (Now >= changeAt && Tick % 6 == 0)
            {
                stepping = !stepping;
                changeAt = Now + rng.Uniform(Values.Range(stepping ? "combat.step_s" : "combat.stand_s"));
            }
            if (!stepping) Intent.Footwork = Footwork.None;
        }
    }

    sealed class Bullet
    {
        public Soldier By;
        public double X, Y, Angle, Flown;
    }

    readonly Soldier[] soldiers;
    readonly List<Bullet> bullets = new List<Bullet>();
    readonly Logger log;
    double now;

    // The ground is open.
    public bool CanSee(Body enemy) => true;
    public bool LineOfSight(double x, double y, double toX, double toY) => true;
    public bool IsClear(double x, double y, double toX, double toY) => true;

    Duel(Profile west, Profile east, ulong seed, Logger log)
    {
        this.log = log;
        soldiers = new[]
        {
            new Soldier(west, this, 2 * seed, 0) { Name = "west", State = new Body { Id = 1 } },
            new Soldier(east, this, 2 * seed + 1, Math.PI) { Name = "east", State = new Body { Id = 2, X = ApartM } },
        };
        soldiers[0].Enemy = soldiers[1];
        soldiers[1].Enemy = soldiers[0];
    }

    void Step()
    {
        now += TickS;
        foreach (var one in soldiers)
        {
            one.State.X += one.State.Vx * TickS;
            one.State.Y += one.State.Vy * TickS;
            one.Metres += Length(one.State.Vx, one.State.Vy) * TickS;
            one.State = Feet.Accelerate(one.Values, one.State, one.Facing, one.Command);
        }
        foreach (var one in soldiers)
        {
            one.Command = one.Step(one.State, new[] { one.Enemy.State });
            log?.Track(now, one.Name, one.State, one.Facing, one.Values["move.run_m_s"]);
            if (!one.Command.Shoots) continue;
            one.Shots++;
            log?.Shot(now, one.Name, Logger.KindOf(one.Values));
            for (int pellet = 0; pellet < one.Values["weapon.pellets"]; pellet++)
                bullets.Add(new Bullet { By = one, X = one.State.X, Y = one.State.Y, Angle = one.BulletAngle() });
        }
        bullets.RemoveAll(IsSpent);
    }

    // Moves a bullet on by a tick.
    bool IsSpent(Bullet bullet)
    {
        Soldier by = bullet.By, target = by.Enemy;
        Profile v = by.Values;
        double ux = Math.Cos(bullet.Angle), uy = Math.Sin(bullet.Angle), step = v["weapon.speed_m_s"] * TickS;
        double dx = target.State.X - bullet.X, dy = target.State.Y - bullet.Y;
        double ahead = dx * ux + dy * uy - bullet.Flown, aside = Math.Abs(dx * uy - dy * ux);
        bullet.Flown += step;
        if (ahead >= 0 && ahead < step && aside < v["rules.near_miss_m"]) target.NearMiss();
        if (Length(ahead - Clamp(ahead, 0, step), aside) > RadiusM * (target.Command.Crouch ? v["rules.crouch_size"] : 1))
            return bullet.Flown >= v["weapon.range_m"];
        target.Hurt();
        // Pellets that land together are one hit.
        if (by.HitAt == now) return true;
        by.HitAt = now;
        by.Hits++;
        log?.Hit(now, by.Name, target.Name, Logger.KindOf(v));
        return true;
    }

    string TakeTally()
    {
        string tally = string.Join("; ", soldiers.Select(one => $"{one.Name} fired {one.Shots}, hit {one.Hits}, moved {one.Metres:0} m"));
        foreach (var one in soldiers) one.Metres = one.Shots = one.Hits = 0;
        return $"{now:0} s: {tally}";
    }

    void RunLive(Values values, int seconds)
    {
        var clock = Stopwatch.StartNew();
        for (long tick = 1; tick <= seconds * TicksPerSecond; tick++)
        {
            if (tick % 6 == 0 && values.Reload()) Console.WriteLine("The values were reloaded.");
            Step();
            if (tick % 120 == 0) Console.WriteLine(values.Error == null ? TakeTally() : $"{TakeTally()} ({values.Error})");
            Thread.Sleep(TimeSpan.FromSeconds(Math.Max(now - clock.Elapsed.TotalSeconds, 0)));
        }
    }

    static int Main(string[] arguments)
    {
        int seconds = 120;
        ulong seed = 1;
        if (arguments.Length < 6 || arguments.Length > 8 || (arguments.Length > 6 && !int.TryParse(arguments[6], out seconds))
            || seconds < 1 || (arguments.Length > 7 && !ulong.TryParse(arguments[7], out seed)))
        {
            Console.Error.WriteLine("usage: Duel.exe values.json TEAM CLASS TEAM CLASS FOLDER|--live [SECONDS [SEED]]");
            return 2;
        }
        try
        {
            var values = new Values(arguments[0]);
            Profile west = values.For(arguments[1], arguments[2]), east = values.For(arguments[3], arguments[4]);
            if (arguments[5] == "--live") new Duel(west, east, seed, null).RunLive(values, seconds);
            else using (var log = new Logger(arguments[5]))
            {
                var duel = new Duel(west, east, seed, log);
                for (long tick = 0; tick < seconds * TicksPerSecond; tick++) duel.Step();
                Console.WriteLine(duel.TakeTally());
            }
            return 0;
        }
        catch (Exception error) when (error is InvalidDataException || error is IOException || error is UnauthorizedAccessException)
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
    }
}

// Botfeel engine kit: footwork in a firefight. It is one held drift, or left and right with a bob.
using System;
using static Botfeel.Maths;

namespace Botfeel
{
    public sealed class Feet
    {
        const double WallCheckS = 0.045, SightCheckS = 0.095, SightM = 1.4, ShortestPressS = 0.3, StrayM = 4;
        static readonly double[] BackToSightM = { 0.625, 1.25, 2.5 };

        readonly Bot bot;
        readonly Profile v;
        readonly Rng rng;
        readonly Habits habits;
        // The signed sideways pace. It is 0 outside a fight.
        double side;
        double forward, gait, goneRight, goneForward;
        double gaitUntil, reverseAt, pressedAt, pausedUntil, bobAt, wallCheckAt, sightCheckAt;
        bool bobDown, walled, hiding;

        internal Feet(Bot bot, Rng rng, Habits habits)
        {
            this.bot = bot;
            this.rng = rng;
            this.habits = habits;
            v = bot.Values;
        }

        /// <summary>The body with its velocity one tick on, for an engine that has no rule of its own for that.</summary>
        public static Body Accelerate(Profile v, Body body, double facing, Command command)
        {
            double x = command.MoveX, y = command.MoveY;
            Shorten(ref x, ref y, 1);
            double backward = Clamp(-(x * Math.Cos(facing) + y * Math.Sin(facing)), 0, 1);
            double speed = v["move.run_m_s"] * (1 + (v["move.backward_pace"] - 1) * backward) * (command.Crouch ? v["move.crouch_pace"] : 1);
            double dx = x * speed - body.Vx, dy = y * speed - body.Vy;
            Shorten(ref dx, ref dy, v["move.acceleration_m_s2"] * TickS);
            body.Vx += dx;
            body.Vy += dy;
            return body;
        }

        internal void Step(ref Command command)
        {
            double now = bot.Now, sinceAction = Math.Max(now - Math.Max(bot.HurtAt, bot.BurstEndsAt), 0);
            Footwork footwork = bot.Intent.Footwork;
            bool lingers = sinceAction < v["strafe.linger_s"] && (side != 0 || now >= bot.Senses.ReactsAt);
            bool strafes = footwork == Footwork.Strafe || (lingers && v.Is("strafe.enabled"));
            command.Pace = 1;
            if (!strafes && footwork != Footwork.Drift)
            {
                side = 0;
                return;
            }
            if (now >= gaitUntil || side == 0) ChangeGait(now);
            if (side == 0) Begin(now);
            if (strafes) Strafe(now);
            Contact enemy = bot.Intent.Look == Look.AtTarget ? bot.Senses.Target : null;
            if (enemy == null) hiding = false;
            else if (now >= sightCheckAt) KeepInSight(now, enemy.Body);
            Sidestep(now, strafes, ref command);
            command.Crouch = bobDown && footwork == Footwork.Strafe;
            command.Pace = gait;
            if (bot.Aiming.IsPlanted && (enemy == null || enemy.Visible)) command.MoveX = command.MoveY = command.Pace = 0;
        }

        void ChangeGait(double now)
        {
            // Botfeel draws here for a stop, which never comes in a fight.
            if (gait > 0) rng.Next();
            gait = rng.Next() < Math.Pow(v["strafe.walk_share"], Math.Exp(-v["keys.habit"] * habits.Gait)) ? v["keys.walk_pace"] : 1;
            gaitUntil = now + rng.Skewed(v.Range("keys.spell_s"), 0);
        }

        void Begin(double now)
        {
            bool right = rng.Next() < 0.5 + 0.5 * v["keys.habit"] * habits.Side;
            side = Math.Max(rng.Uniform(v.Range("strafe.drift")), 1e-6) * (right ? 1 : -1);
            reverseAt = now + rng.Skewed(v.Range("strafe.period_s"), v["keys.habit"] * habits.Rhythm);
            bobAt = now + rng.Uniform(v.Range("strafe.stand_s"));
            bobDown = false;
            pressedAt = pausedUntil = wallCheckAt = sightCheckAt = now;
            forward = goneRight = goneForward = 0;
        }

        void Strafe(double now)
        {
            // The cap makes a shortened period act at once, and not after the long one that was drawn.
            if (now >= reverseAt || reverseAt - now > Math.Max(v.Range("strafe.period_s").Most, ShortestPressS)) Reverse(now);
            side = Math.Max(Math.Min(v["strafe.pace"], gait), 1e-6) * Sign(side);
            if (now < bobAt) return;
            bobDown = !bobDown;
            bobAt = now + rng.Uniform(v.Range(bobDown ? "strafe.crouch_s" : "strafe.stand_s"));
        }

        void Reverse(double now)
        {
            side = -side;
            // Its steps away from where it began are shorter than its steps back.
            double outward = Clamp(goneRight * Sign(side) / StrayM, -0.7, 0.7);
            double seconds = rng.Skewed(v.Range("strafe.period_s"), v["keys.habit"] * habits.Rhythm - outward);
            reverseAt = now + seconds;
            pressedAt = pausedUntil = wallCheckAt = sightCheckAt = now;
            if (rng.Next() < v["strafe.stop_chance"]) pausedUntil += Math.Min(rng.Skewed(v.Range("keys.stop_s"), 0), 0.7 * seconds);
            forward = rng.Next() < v["strafe.diagonal_chance"] ? -Sign(goneForward) : 0;
        }

        // Note whether this step would hide the enemy. If a step already has, turn back to where it can be seen.
        void KeepInSight(double now, Body enemy)
        {
            sightCheckAt = now + SightCheckS;
            hiding = !SeesFrom(SightM, enemy);
            if (!hiding || SeesFrom(0, enemy)) return;
            hiding = false;
            foreach (double metres in BackToSightM)
            {
                if (SeesFrom(metres, enemy)) return;
                if (now - pressedAt <= 0.15 || !SeesFrom(-metres, enemy)) continue;
                side = -side;
                pressedAt = pausedUntil = wallCheckAt = now;
                reverseAt = Math.Max(reverseAt, now + ShortestPressS);
                return;
            }
        }

        bool SeesFrom(double metres, Body enemy)
        {
            double right = metres * Sign(side);
            return bot.World.LineOfSight(bot.Body.X - Math.Sin(bot.Facing) * right, bot.Body.Y + Math.Cos(bot.Facing) * right, enemy.X, enemy.Y);
        }

        void Sidestep(double now, bool strafes, ref Command command)
        {
            Body body = bot.Body;
            double ux = Math.Cos(bot.Facing), uy = Math.Sin(bot.Facing), right = side, ahead = 0;
            if (strafes && forward != 0)
            {
                right = side * Math.Sqrt(0.5);
                ahead = Math.Abs(right) * forward;
            }
            double x = ux * ahead - uy * right, y = uy * ahead + ux * right;
            if (now >= wallCheckAt)
            {
                double reach = v["strafe.wall_m"] / Math.Abs(side);
                wallCheckAt = now + WallCheckS;
                walled = !bot.World.IsClear(body.X, body.Y, body.X + x * reach, body.Y + y * reach);
            }
            // Held up, it waits a little. Bouncing off at once is what jitters.
            if (walled || hiding) reverseAt = Math.Min(reverseAt, pressedAt + Math.Max(v.Range("strafe.period_s").Least, ShortestPressS));
            if (walled || hiding || now < pausedUntil) return;
            goneRight += (body.Vy * ux - body.Vx * uy) * TickS;
            goneForward += ahead * TickS;
            command.MoveX = x;
            command.MoveY = y;
        }
    }
}

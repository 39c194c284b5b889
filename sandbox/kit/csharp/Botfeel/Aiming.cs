// Botfeel engine kit: following a target, aim error and bursts.
using System;
using static Botfeel.Maths;

namespace Botfeel
{
    public sealed class Aiming
    {
        const double Settle = 0.8, MostPressure = 1.5, SlowGunS = 0.4, PlantsBeforeS = 0.15;

        /// <summary>Where it means to point, before its aim error.</summary>
        public double Gaze => hand.Gaze;

        readonly Bot bot;
        readonly Profile v;
        readonly Rng rng;
        readonly Hand hand;
        int? tracked;
        // Its slightly old idea of where the target is.
        Body picture;
        // It is -1 between bursts.
        int burstLeft = -1;
        double lead, error, offset, pressure, restUntil, sightedAt;
        bool plants;

        internal Aiming(Bot bot, Rng rng, double habit)
        {
            this.bot = bot;
            this.rng = rng;
            v = bot.Values;
            hand = new Hand(v, rng, habit, bot.Facing);
        }

        public static double FirstError(Profile v, double distance) =>
            Radians(Math.Max(v.Range("aim.first_error_deg").At(distance / v["aim.far_m"]), v["aim.least_error_deg"]));

        public static double NextError(Profile v, double distance, double error) =>
            Math.Max(error * v.Range("aim.error_kept").At(distance / v["aim.far_m"]), Radians(v["aim.least_error_deg"]));

        /// <summary>Whether it stands still for this burst.</summary>
        internal bool IsPlanted =>
            plants && bot.Intent.Fire && (burstLeft > 0 || bot.Now > Math.Max(restUntil, bot.Gun.ReadyAt) - PlantsBeforeS);

        internal void Step(ref Command command, int nearMisses)
        {
            Intent intent = bot.Intent;
            Contact target = bot.Senses.Target;
            double wanted = hand.Angle, distance = 0;
            bool aiming = false;
            if (intent.Look == Look.AtTarget && target != null)
            {
                bool isNew = target.Body.Id != tracked || (target.Recognised && target.AppearedAt > sightedAt);
                // The enemy that it was waiting for has stepped out, and it has yet to react.
                if (isNew && bot.Now < bot.Senses.ReactsAt) wanted = hand.Wanted;
                else
                {
                    if (isNew) TakeUp(target);
                    wanted = Follow(target, out distance);
                    aiming = target.Visible || intent.Fire;
                }
            }
            else if (intent.Look == Look.AtPoint)
            {
                tracked = null;
                distance = Length(intent.X - bot.Body.X, intent.Y - bot.Body.Y);
                aiming = intent.Fire;
                if (distance > 0.3) wanted = Math.Atan2(intent.Y - bot.Body.Y, intent.X - bot.Body.X);
            }
            double unrest = 1 + Math.Min(Length(bot.Body.Vx, bot.Body.Vy) / 4, 1);
            hand.Turn(wanted, aiming, intent.Look == Look.Still ? 0 : unrest);

            if (distance > 0) command.Trigger = WorkTrigger(command.Shoots, distance, Wrap(wanted - Gaze));
            else EndBurst();
            if (burstLeft < 0) offset = Math.Abs(offset) > 1e-9 ? offset * Settle : 0;
            command.Aim = Gaze + offset;
            double added = nearMisses * v["chaos.pressure_per_miss"] * v["chaos.level"];
            pressure = Math.Min(pressure * (1 - TickS / v["chaos.pressure_fade_s"]) + added, MostPressure);
        }

        void TakeUp(Contact target)
        {
            EndBurst();
            tracked = target.Body.Id;
            error = 0;
            lead = rng.Uniform(v.Range("tracking.lead"));
            picture = target.Body;
            picture.X -= picture.Vx * v["tracking.lag_s"];
            picture.Y -= picture.Vy * v["tracking.lag_s"];
            restUntil = Math.Max(restUntil, target.AppearedAt + rng.Uniform(v.Range("aim.reaction_s")));
            sightedAt = target.AppearedAt;
            plants = rng.Next() < v["aim.plant_chance"];
        }

        // The direction to aim in: at the picture, led imperfectly.
        double Follow(Contact target, out double distance)
        {
            Body self = bot.Body, seen = target.Body;
            if (!(target.Visible && target.Recognised)) seen.Vx = seen.Vy = 0;
            double lagS = v["tracking.lag_s"], catchUp = lagS < TickS ? 1 : TickS / lagS;
            picture.X += (seen.X - picture.X) * catchUp;
            picture.Y += (seen.Y - picture.Y) * catchUp;
            picture.Vx += (seen.Vx - picture.Vx) * catchUp;
            picture.Vy += (seen.Vy - picture.Vy) * catchUp;
            double handLag = 2 * v["turn.damping"] / Math.Sqrt(v["turn.fight_stiffness"]);
            double flight = Length(seen.X - self.X, seen.Y - self.Y) / v["weapon.speed_m_s"];
            double ahead = (Math.Max(lagS - TickS, 0) + handLag + flight) * lead;
            double dx = picture.X + picture.Vx * ahead - self.X - self.Vx * handLag;
            double dy = picture.Y + picture.Vy * ahead - self.Y - self.Vy * handLag;
            distance = Length(dx, dy);
            return Math.Atan2(dy, dx);
        }

        bool WorkTrigger(bool fired, double distance, double offBy)
        {
            if (fired && burstLeft > 0)
            {
                burstLeft--;
                error = NextError(v, distance, error);
            }
            if (burstLeft == 0 || !bot.Intent.Fire || (bot.Gun.Reloading && v["weapon.magazine"] > 1)) EndBurst();
            bool onTarget = Math.Abs(offBy) < Radians(v["aim.trigger_deg"]) + 0.4 / Math.Max(distance, 0.4);
            if (burstLeft < 0 && bot.Intent.Fire && onTarget && bot.Now >= Math.Max(restUntil, bot.Gun.ReadyAt))
            {
                Pair shots = v.Range("aim.burst_shots");
                burstLeft = (int)rng.Uniform(new Pair(shots.Least, shots.Most + 0.999));
                lead = rng.Uniform(v.Range("tracking.lead"));
                fired = true;
                if (v.Is("aim.pause_resets_adjustment") || error == 0) error = FirstError(v, distance);
            }
            if (burstLeft > 0 && fired)
                offset = rng.Normal() * Length(error / v["aim.accuracy"], Radians(v["chaos.shaken_deg"]) * pressure);
            // A slow weapon waits for its sights, where a fast one sprays on.
            return burstLeft > 0 && (onTarget || v["weapon.refire_s"] < SlowGunS);
        }

        void EndBurst()
        {
            if (burstLeft < 0) return;
            plants = rng.Next() < v["aim.plant_chance"];
            double from = bot.Gun.Reloading ? bot.Now : Math.Max(bot.Now, bot.Gun.ReadyAt);
            restUntil = Math.Max(restUntil, from + rng.Uniform(v.Range("aim.pause_s")));
            burstLeft = -1;
        }
    }
}

// Botfeel engine kit: turning. A hand moves in strokes with rests between, and the view trails it on a spring.
using System;
using static Botfeel.Maths;

namespace Botfeel
{
    sealed class Hand
    {
        const double PeakOverMean = 1.875, FightHaste = 0.7;
        static readonly Pair CorrectsAfterS = new Pair(0.07, 0.2);

        /// <summary>Where the view points, where the hand has put it, and where it is wanted.</summary>
        public double Gaze, Angle, Wanted;

        readonly Profile v;
        readonly Rng rng;
        readonly double habit;
        double spin, stroke, strokeS, done = 1, restS;
        bool wasAiming;

        public Hand(Profile values, Rng rng, double habit, double facing)
        {
            v = values;
            this.rng = rng;
            this.habit = habit;
            Gaze = Angle = Wanted = facing;
        }

        /// <summary>One tick. Unrest scales a calm hand's small adjustments; at 0 it makes none.</summary>
        public void Turn(double wanted, bool aiming, double unrest)
        {
            double moved = Wrap(wanted - Wanted), left = 0;
            Wanted = wanted;
            // What moves smoothly is followed. What jumps takes a flick.
            if (Math.Abs(moved) < Radians(6))
            {
                bool stirring = Math.Abs(moved) > Radians(done < 1 ? 0.4 : 2.5);
                Angle += aiming ? moved : stirring ? moved * v["turn.follow"] : 0;
            }
            if (done < 1)
            {
                double before = StrokeShare(done);
                done = Math.Min(done + TickS / strokeS, 1);
                Angle += stroke * (StrokeShare(done) - before);
                left = stroke * (1 - StrokeShare(done));
            }
            else restS -= TickS;
            if (aiming && !wasAiming) { done = 1; restS = 0; }
            wasAiming = aiming;

            double error = Wrap(wanted - Angle), slack = Radians(v["turn.slack_deg"]);
            // Something new breaks into a stroke or a rest. The miss of the last flick does not.
            double excused = done < 1 || restS < CorrectsAfterS.Most ? 0.4 * Math.Abs(stroke) : 0;
            if (Math.Abs(Wrap(error - left)) > slack + excused) Flick(error, aiming);
            else if (done == 1 && restS <= 0)
            {
                if (Math.Abs(error) > (aiming || unrest == 0 ? Radians(0.1) : slack / 2)) Flick(error, aiming);
                else if (!aiming && unrest > 0) Adjust(error, unrest);
                else stroke = 0;
            }
            Trail(v[aiming ? "turn.fight_stiffness" : "turn.stiffness"]);
        }

        // The minimum-jerk profile, which fits people's reaching movements.
        static double StrokeShare(double time) => time * time * time * (10 + time * (6 * time - 15));

        void Flick(double error, bool aiming)
        {
            double haste = aiming ? FightHaste : 1, unevenness = v["turn.unevenness"];
            stroke = error * Math.Max(1 - Math.Abs(rng.Normal()) * v["turn.undershoot"], 0.5);
            double usualS = haste * v["turn.flick_s"] * Math.Pow(Math.Abs(stroke) / (Math.PI / 2), v["turn.flick_growth"]);
            double seconds = usualS * Math.Exp(unevenness * rng.Normal() + v["turn.habit"] * habit);
            double shortestS = PeakOverMean * Math.Abs(stroke) / Radians(v["turn.most_deg_s"]) * (0.8 + 2 * unevenness * rng.Next());
            strokeS = Math.Max(Math.Max(seconds, shortestS), TickS);
            restS = haste * rng.Uniform(CorrectsAfterS);
            done = 0;
        }

        void Adjust(double error, double unrest)
        {
            double lean = v["turn.habit"] * habit;
            stroke = error + Radians(v["turn.adjust_deg"]) * unrest * unrest * rng.Normal() * 2 * rng.Next();
            strokeS = rng.Skewed(v.Range("turn.adjust_s"), lean) / unrest;
            restS = rng.Skewed(v.Range("turn.rest_s"), lean) / unrest;
            done = 0;
        }

        void Trail(double stiffness)
        {
            double behind = Wrap(Angle - Gaze), friction = Radians(0.06);
            if (Math.Abs(behind) < friction && Math.Abs(spin) * TickS < friction)
            {
                Gaze = Wrap(Angle);
                spin = behind / TickS;
                return;
            }
            double pull = stiffness * behind - 2 * v["turn.damping"] * Math.Sqrt(stiffness) * spin;
            double hardest = Radians(v["turn.most_deg_s2"]), fastest = Radians(v["turn.most_deg_s"]);
            spin = Clamp(spin + Clamp(pull, -hardest, hardest) * TickS, -fastest, fastest);
            Gaze = Wrap(Gaze + spin * TickS);
        }
    }
}

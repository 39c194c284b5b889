// Botfeel engine kit: sight, recognition and reaction time.
using System;
using System.Collections.Generic;
using static Botfeel.Maths;

namespace Botfeel
{
    /// <summary>What a bot believes about one enemy.</summary>
    public sealed class Contact
    {
        /// <summary>The enemy as it was last seen while recognised.</summary>
        public Body Body;
        public bool Visible, Recognised;
        /// <summary>Recognition, from 0 to 1.</summary>
        public double Progress;
        public double Distance, AppearedAt, SeenAt = double.NegativeInfinity;
        internal bool Known;
        internal int Slot;
        internal double Luck, SensedAt;
    }

    public sealed class Senses
    {
        // It sweeps its cone ten times a second, and traces the line to its target twice as often.
        const int SweepTicks = 6, TraceTicks = 3;
        const double LeapM = 1, Whole = 1 - 1e-9, NewWoundS = 1, LongestWaitS = 0.5;

        public readonly List<Contact> Contacts = new List<Contact>();
        /// <summary>The one that it follows at every tick. It turns null when that one falls or is forgotten.</summary>
        public Contact Target;
        /// <summary>It makes no decision before this time.</summary>
        public double ReactsAt { get; private set; }

        readonly Bot bot;
        readonly Rng rng;
        bool reacting;
        double noticedAt, updatedAt, nextRecognitionAt, lastWoundAt = double.NegativeInfinity;

        internal Senses(Bot bot, Rng rng) { this.bot = bot; this.rng = rng; }

        public static bool InCone(Profile v, double facing, double dx, double dy)
        {
            double distance = Length(dx, dy), leastCosine = Math.Cos(Radians(v["vision.fov_deg"]) / 2) - 1e-9;
            return distance <= v["vision.range_m"] && dx * Math.Cos(facing) + dy * Math.Sin(facing) >= leastCosine * distance;
        }

        public static double RecognitionTime(Profile v, double distance, double luck)
        {
            double close = v["recognition.close_m"], far = Math.Max(v["recognition.far_m"], close);
            Pair band = v.Range(distance < close ? "recognition.close_s" : distance < far ? "recognition.medium_s" : "recognition.far_s");
            double depth = distance < close ? distance / close
                : distance < far ? (distance - close) / (far - close)
                : (distance - far) / Math.Max(v["vision.range_m"] - far, 1);
            return band.At(Clamp(depth, 0, 1) * (1 - v["recognition.luck"]) + luck * v["recognition.luck"]);
        }

        public static double ReactionTime(Profile v, Rng rng) =>
            v["reaction.least_s"] - v["reaction.extra_s"] / 2 * Math.Log((1 - rng.Next()) * (1 - rng.Next()));

        /// <summary>Hold back decisions for a reaction time. Call it for the engine's own news, such as a sound.</summary>
        public void Notice(double beganAt)
        {
            if (!reacting)
            {
                reacting = true;
                noticedAt = bot.Now;
            }
            else if (bot.Now - noticedAt >= LongestWaitS || ReactsAt >= beganAt + bot.Values["reaction.least_s"]) return;
            ReactsAt = beganAt + ReactionTime(bot.Values, rng);
        }

        public Contact Find(int id)
        {
            foreach (var contact in Contacts)
                if (contact.Body.Id == id) return contact;
            return null;
        }

        /// <summary>The nearest recognised enemy in view, or null.</summary>
        public Contact Nearest()
        {
            Contact nearest = null;
            foreach (var contact in Contacts)
                if (contact.Recognised && contact.Visible && (nearest == null || contact.Distance < nearest.Distance)) nearest = contact;
            return nearest;
        }

        internal bool HasReacted()
        {
            reacting &= bot.Now < ReactsAt;
            return !reacting;
        }

        internal void Step(long beat, IList<Body> enemies)
        {
            double now = bot.Now;
            bool sweeping = beat % SweepTicks == 0 || bot.Tick == 1, hurt = bot.HurtAt > lastWoundAt, hadTarget = Target != null;
            if (!(sweeping || hurt || now >= nextRecognitionAt) && (!hadTarget || KeepsUp(beat, enemies))) return;
            // With a target to watch, it looks for other enemies half as often.
            bool scanning = sweeping && (Target == null || beat % (2 * SweepTicks) == 0);
            foreach (var contact in Contacts.ToArray())
            {
                if (contact.Visible && !contact.Recognised)
                    contact.Progress = Math.Min(contact.Progress + (now - updatedAt) * Rate(contact), 1);
                bool complete = !contact.Recognised && contact.Progress >= Whole;
                if (scanning || contact == Target || (complete && contact.Visible)) Check(contact, enemies);
                if (contact.Visible && complete) Recognise(contact, BodyOf(contact, enemies).Value);
                else if (!contact.Visible && sweeping) Fade(contact);
            }
            if (hadTarget && Target == null) Notice(now);
            if (scanning) Scan(enemies);
            if (hurt && bot.HurtAt - lastWoundAt > NewWoundS) Notice(now);
            lastWoundAt = bot.HurtAt;
            Review();
        }

        // Between sweeps, a target in view is taken to stay so, unless it has leapt. False if there is more to do.
        bool KeepsUp(long beat, IList<Body> enemies)
        {
            if (beat % TraceTicks != 0)
            {
                if (!Target.Visible) return true;
                Body? enemy = BodyOf(Target, enemies);
                if (Target.Recognised && enemy != null && Math.Abs(enemy.Value.X - Target.Body.X) + Math.Abs(enemy.Value.Y - Target.Body.Y) < LeapM)
                {
                    KeepInView(Target, enemy.Value);
                    return true;
                }
            }
            if (!Target.Recognised) return false;
            Check(Target, enemies);
            return Target != null;
        }

        void Scan(IList<Body> enemies)
        {
            for (int i = 0; i < enemies.Count; i++)
            {
                if (Find(enemies[i].Id) != null || !InView(enemies[i])) continue;
                var contact = new Contact { Body = new Body { Id = enemies[i].Id }, SensedAt = bot.Now };
                // It takes the first free slot, so that contacts make their draws in Botfeel's order.
                while (contact.Slot < Contacts.Count && Contacts[contact.Slot].Slot == contact.Slot) contact.Slot++;
                Contacts.Insert(contact.Slot, contact);
                See(contact, enemies[i]);
            }
        }

        void Check(Contact contact, IList<Body> enemies)
        {
            Body? enemy = BodyOf(contact, enemies);
            if (enemy != null && InView(enemy.Value)) See(contact, enemy.Value);
            // It knows that an enemy has fallen only if it was watching.
            else if (enemy == null && contact.Visible) Forget(contact);
            else contact.Visible = false;
        }

        void See(Contact contact, Body enemy)
        {
            if (contact.Progress <= 0) contact.Luck = rng.Next();
            if (!contact.Recognised && bot.Now - contact.SeenAt > 1) contact.AppearedAt = bot.Now;
            KeepInView(contact, enemy);
        }

        void KeepInView(Contact contact, Body enemy)
        {
            contact.Visible = true;
            contact.SeenAt = bot.Now;
            contact.Distance = Length(enemy.X - bot.Body.X, enemy.Y - bot.Body.Y);
            if (contact.Recognised) Watch(contact, enemy);
        }

        void Watch(Contact contact, Body enemy)
        {
            contact.Body = enemy;
            contact.SensedAt = bot.Now;
        }

        void Recognise(Contact contact, Body enemy)
        {
            contact.Progress = 1;
            contact.Recognised = contact.Known = true;
            Watch(contact, enemy);
            Notice(contact.AppearedAt);
        }

        // Progress ebbs slowly, so an enemy who flickers in and out of view is still recognised.
        void Fade(Contact contact)
        {
            contact.Progress = Math.Max(contact.Progress - SweepTicks * TickS / bot.Values["recognition.fade_s"], 0);
            contact.Recognised &= bot.Now - contact.SeenAt < bot.Values["recognition.lost_s"];
        }

        void Review()
        {
            updatedAt = bot.Now;
            nextRecognitionAt = double.PositiveInfinity;
            foreach (var contact in Contacts.ToArray())
            {
                if (contact.Visible && !contact.Recognised)
                    nextRecognitionAt = Math.Min(nextRecognitionAt, bot.Now + (Whole - contact.Progress) / Rate(contact));
                bool stale = bot.Now - contact.SensedAt > bot.Values["memory.forget_s"] || !(contact.Known || contact.Progress > 0);
                if (!contact.Visible && stale) Forget(contact);
            }
        }

        void Forget(Contact contact)
        {
            contact.Visible = contact.Recognised = false;
            Contacts.Remove(contact);
            if (contact == Target) Target = null;
        }

        double Rate(Contact contact) => 1 / Math.Max(RecognitionTime(bot.Values, contact.Distance, contact.Luck), 1e-6);

        bool InView(Body enemy) =>
            InCone(bot.Values, bot.Facing, enemy.X - bot.Body.X, enemy.Y - bot.Body.Y) && bot.World.CanSee(enemy);

        static Body? BodyOf(Contact contact, IList<Body> enemies)
        {
            for (int i = 0; i < enemies.Count; i++)
                if (enemies[i].Id == contact.Body.Id) return enemies[i];
            return null;
        }
    }
}

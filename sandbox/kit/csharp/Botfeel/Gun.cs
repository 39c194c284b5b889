// Botfeel engine kit: a gun's rate of fire, magazine and recoil. It never runs out of magazines.
using System;
using static Botfeel.Maths;

namespace Botfeel
{
    /// <summary>An engine with guns of its own overrides Step, and keeps ReadyAt and Reloading true to them.</summary>
    public class Gun
    {
        /// <summary>No shot leaves before this time, on the bot's clock.</summary>
        public double ReadyAt;
        public bool Reloading;

        readonly Profile v;
        double loaded;

        public Gun(Profile values)
        {
            v = values;
            loaded = v["weapon.magazine"];
        }

        /// <summary>The standard deviation, in radians, of a burst's nth shot about the point of aim.</summary>
        public static double Spread(Profile v, double n, bool crouched)
        {
            double recoil = v["aim.recoil_deg"] * (n - 1) * v["aim.recoil"] * v["weapon.kick"];
            return Radians(Length(v["weapon.spread_deg"], recoil * (crouched ? v["rules.crouch_recoil"] : 1)));
        }

        /// <summary>One tick. True if a shot leaves.</summary>
        public virtual bool Step(double now, bool trigger)
        {
            if (now < ReadyAt) return false;
            if (Reloading)
            {
                loaded = v["weapon.magazine"];
                Reloading = false;
            }
            else if (loaded == 0)
            {
                Reloading = true;
                ReadyAt = now + v["weapon.reload_s"];
            }
            if (!trigger || Reloading) return false;
            // Carrying the remainder over keeps a refire time that is no whole number of ticks.
            ReadyAt = (now - ReadyAt < TickS ? ReadyAt : now) + v["weapon.refire_s"];
            loaded--;
            return true;
        }
    }
}

// Botfeel engine kit: angles, ranges and random draws.
using System;

namespace Botfeel
{
    /// <summary>The two ends of a tunable's range.</summary>
    public struct Pair
    {
        public readonly double Least, Most;

        public Pair(double least, double most) { Least = least; Most = most; }

        /// <summary>The value at this share of the way up. The share is kept from 0 to 1.</summary>
        public double At(double share) => Least + (Most - Least) * Maths.Clamp(share, 0, 1);
    }

    public static class Maths
    {
        public const double TicksPerSecond = 60, TickS = 1 / TicksPerSecond, Tau = 2 * Math.PI;

        public static double Radians(double degrees) => degrees * (Math.PI / 180);
        public static double Clamp(double value, double low, double high) => Math.Min(Math.Max(value, low), high);
        public static double Length(double x, double y) => Math.Sqrt(x * x + y * y);
        /// <summary>The same direction, from -pi to pi.</summary>
        public static double Wrap(double angle) => angle - Tau * Math.Floor(angle / Tau + 0.5);
        /// <summary>1 or -1, and never 0.</summary>
        public static double Sign(double value) => value < 0 ? -1 : 1;

        public static void Shorten(ref double x, ref double y, double limit)
        {
            double size = Length(x, y);
            if (size > limit) { x = x * limit / size; y = y * limit / size; }
        }
    }

    /// <summary>A stream of random numbers. Override Next to use the engine's own.</summary>
    public class Rng
    {
        ulong state;

        public Rng(ulong seed) { state = seed; }

        /// <summary>An even draw from 0 up to 1, by SplitMix64.</summary>
        public virtual double Next()
        {
            unchecked
            {
                ulong bits = state += 0x9E3779B97F4A7C15;
                bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
                bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
                return ((bits ^ (bits >> 31)) >> 11) / (double)(1UL << 53);
            }
        }

        public double Uniform(Pair ends) => ends.At(Next());

        public double Normal() => Math.Sqrt(-2 * Math.Log(1 - Next())) * Math.Cos(Maths.Tau * Next());

        /// <summary>Mostly low, and now and then high. A lean above 0 raises it.</summary>
        public double Skewed(Pair ends, double lean) =>
            ends.At(Math.Pow(1 - Math.Pow(1 - Next(), 1 / 3.3), 0.92 * Math.Exp(-lean)));
    }
}

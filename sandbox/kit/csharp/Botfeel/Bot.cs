// Botfeel engine kit: one bot. Make one for each life, and call Step 60 times a second.
using System;
using System.Collections.Generic;

namespace Botfeel
{
    /// <summary>What makes one soldier move unlike another. Each is from -1 to 1.</summary>
    public struct Habits
    {
        public double Hand, Rhythm, Side, Gait;
    }

    /// <summary>A soldier's habits and random streams. Keep it from life to life.</summary>
    public sealed class Character
    {
        public Habits Habits;
        public Rng Senses, Aim, Feet, Bullets;
        /// <summary>Spreads the bots' sweeps over the ticks.</summary>
        public int Phase;

        public Character(ulong seed)
        {
            var rng = new Rng(seed);
            Func<double> habit = () => 2 * rng.Next() - 1;
            Func<Rng> stream = () => new Rng((ulong)(rng.Next() * (1UL << 53)));
            Habits = new Habits { Hand = habit(), Rhythm = habit(), Side = habit(), Gait = habit() };
            Senses = stream();
            Aim = stream();
            Feet = stream();
            Bullets = stream();
            Phase = (int)(rng.Next() * 12);
        }
    }

    public class Bot
    {
        public readonly Profile Values;
        public readonly IWorld World;
        public readonly Intent Intent = new Intent();
        public readonly Senses Senses;
        public readonly Aiming Aiming;
        public Gun Gun;

        public long Tick { get; private set; }
        /// <summary>The bot's clock, in seconds since it was made.</summary>
        public double Now => Tick / Maths.TicksPerSecond;
        public Body Body { get; private set; }
        /// <summary>The way that the body faces in this tick, which is the last tick's aim.</summary>
        public double Facing { get; private set; }
        /// <summary>The standard deviation, in radians, of the last shot's bullets about the facing.</summary>
        public double Spread { get; private set; }

        internal double HurtAt = double.NegativeInfinity, BurstEndsAt = double.NegativeInfinity;
        readonly Character character;
        readonly Feet feet;
        Command last;
        int nearMisses, shotsInBurst;

        public Bot(Profile values, IWorld world, Character character, double facing)
        {
            Values = values;
            World = world;
            this.character = character;
            Facing = last.Aim = facing;
            Gun = new Gun(values);
            Senses = new Senses(this, character.Senses);
            Aiming = new Aiming(this, character.Aim, character.Habits.Hand);
            feet = new Feet(this, character.Feet, character.Habits);
        }

        /// <summary>Call it when the bot is hit. It takes effect at the next step.</summary>
        public void Hurt() { HurtAt = (Tick + 1) / Maths.TicksPerSecond; }

        /// <summary>Call it for each enemy bullet that passes within rules.near_miss_m.</summary>
        public void NearMiss() { nearMisses++; }

        /// <summary>One tick of 1/60 s. The enemies are all those who are alive, in sight or not.</summary>
        public Command Step(Body self, IList<Body> enemies)
        {
            Tick++;
            Body = self;
            Facing = Maths.Wrap(last.Aim);
            var command = new Command { Shoots = Gun.Step(Now, last.Trigger) };
            if (command.Shoots)
            {
                shotsInBurst = Now > BurstEndsAt ? 1 : shotsInBurst + 1;
                BurstEndsAt = Gun.ReadyAt + Values["rules.burst_reset_s"];
                Spread = Gun.Spread(Values, shotsInBurst, last.Crouch);
            }
            Senses.Step(Tick + character.Phase, enemies);
            if (Senses.HasReacted()) Decide();
            feet.Step(ref command);
            Aiming.Step(ref command, nearMisses);
            nearMisses = 0;
            return last = command;
        }

        /// <summary>The direction of one bullet of the shot that has just left.</summary>
        public double BulletAngle() => Facing + Spread * character.Bullets.Normal();

        /// <summary>
        /// Override it with the game's own decisions, which set Intent and Senses.Target. It is not called while the bot
        /// is reacting. This one fights the nearest recognised enemy, and keeps its sights on where that one hid.
        /// </summary>
        protected virtual void Decide()
        {
            if (Senses.Target == null || !Senses.Target.Recognised) Senses.Target = Senses.Nearest() ?? Senses.Target;
            Intent.Look = Senses.Target == null ? Look.Still : Look.AtTarget;
            Intent.Fire = Senses.Target != null && Senses.Target.Recognised;
            Intent.Footwork = !Intent.Fire ? Footwork.None : Values.Is("strafe.enabled") ? Footwork.Strafe : Footwork.Drift;
        }
    }
}

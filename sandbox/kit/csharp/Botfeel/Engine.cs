// Botfeel engine kit: what the engine tells a bot, and what it gets back.
// Lengths are metres on the ground plane. Angles are radians, from +X toward +Y.
namespace Botfeel
{
    /// <summary>Where a soldier is, and how fast it moves.</summary>
    public struct Body
    {
        /// <summary>Tells enemies apart. Give a soldier a new one when it respawns.</summary>
        public int Id;
        public double X, Y, Vx, Vy;
    }

    /// <summary>The engine's answers for one bot. It is asked a few times a second.</summary>
    public interface IWorld
    {
        /// <summary>Whether nothing hides this enemy from the bot. The library applies the cone and the range.</summary>
        bool CanSee(Body enemy);
        /// <summary>Whether a soldier who stood at one place could see the other.</summary>
        bool LineOfSight(double x, double y, double toX, double toY);
        /// <summary>Whether the line between two places crosses no wall and no low cover.</summary>
        bool IsClear(double x, double y, double toX, double toY);
    }

    public enum Look { Still, AtPoint, AtTarget }

    public enum Footwork { None, Drift, Strafe }

    /// <summary>What a bot has decided to do. It holds until it is changed.</summary>
    public sealed class Intent
    {
        public Look Look;
        /// <summary>The place for Look.AtPoint.</summary>
        public double X, Y;
        /// <summary>Whether it shoots, in bursts, at what it looks at.</summary>
        public bool Fire;
        public Footwork Footwork;
    }

    /// <summary>What the body is to do.</summary>
    public struct Command
    {
        /// <summary>The direction to face.</summary>
        public double Aim;
        /// <summary>The sidestep, as a share of running speed. Add it to the move along any path.</summary>
        public double MoveX, MoveY;
        /// <summary>The top pace along a path. It is 0 while the bot stands still for a burst.</summary>
        public double Pace;
        public bool Crouch;
        /// <summary>The trigger is held.</summary>
        public bool Trigger;
        /// <summary>A shot leaves in this tick. Bot.BulletAngle gives each pellet's direction.</summary>
        public bool Shoots;
    }
}

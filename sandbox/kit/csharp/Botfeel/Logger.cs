// Botfeel engine kit: writes tracks.csv and events.csv, for `botfeel compare` and `botfeel fit`.
using System;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Botfeel
{
    /// <summary>It can log players as well as bots. Times are seconds on any one clock.</summary>
    public sealed class Logger : IDisposable
    {
        /// <summary>Change it when the clock starts again.</summary>
        public string Match = "1";

        readonly StreamWriter tracks, events;

        /// <summary>Throws an IOException if the folder already holds a recording.</summary>
        public Logger(string folder)
        {
            string tracksPath = Path.Combine(folder, "tracks.csv"), eventsPath = Path.Combine(folder, "events.csv");
            if (File.Exists(tracksPath) || File.Exists(eventsPath))
                throw new IOException($"{folder} already holds a recording: choose another folder");
            Directory.CreateDirectory(folder);
            tracks = new StreamWriter(tracksPath);
            events = new StreamWriter(eventsPath);
            tracks.WriteLine("match,t,actor,life,x,y,yaw,alive,run");
            events.WriteLine("match,t,event,actor,target,kind");
        }

        /// <summary>Call it for each living soldier, at least 8 times a second. A new Id begins a new life.</summary>
        public void Track(double t, string actor, Body body, double facing, double runSpeed) =>
            Write(tracks, t, actor, body.Id, Math.Round(body.X, 2), Math.Round(body.Y, 2), facing * 180 / Math.PI, 1, runSpeed);

        /// <summary>The kind is auto, single, rocket or other.</summary>
        public void Shot(double t, string actor, string kind) => Write(events, t, "shot", actor, "", kind);

        public void Hit(double t, string actor, string target, string kind) => Write(events, t, "hit", actor, target, kind);

        /// <summary>The kind that Botfeel gives to this soldier's gun.</summary>
        public static string KindOf(Profile v) => v["weapon.splash_m"] > 0 ? "rocket" : v["weapon.refire_s"] < 0.2 ? "auto" : "single";

        public void Dispose()
        {
            tracks.Dispose();
            events.Dispose();
        }

        void Write(StreamWriter file, params object[] cells) => file.WriteLine(Cell(Match) + "," + string.Join(",", cells.Select(Cell)));

        static string Cell(object value)
        {
            var text = value as string;
            if (text == null) return string.Format(CultureInfo.InvariantCulture, "{0:0.#####}", value);
            // A spreadsheet would take such a name for a formula.
            if (text.Length > 0 && "=+-@\t\r".IndexOf(text[0]) >= 0) text = "'" + text;
            return text.IndexOfAny(",;|\"\t\r\n".ToCharArray()) < 0 ? text : "\"" + text.Replace("\"", "\"\"") + "\"";
        }
    }
}

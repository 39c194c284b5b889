// Botfeel engine kit: the tuned values, and reloading them while the game runs.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Botfeel
{
    /// <summary>One kind of soldier's values, by the keys that Botfeel's panel shows. Its gun's are weapon.NAME.</summary>
    public sealed class Profile
    {
        internal string Team, Class, Weapon;
        internal Dictionary<string, object> Values;

        public double this[string key] => Get<double>(key, "a number");
        public Pair Range(string key) => Get<Pair>(key, "a pair");
        public bool Is(string key) => Get<bool>(key, "true or false");

        T Get<T>(string key, string kind)
        {
            object value;
            if (Values.TryGetValue(key, out value) && value is T) return (T)value;
            throw new InvalidDataException($"{key} of {Team} {Class} should be {kind}");
        }
    }

    /// <summary>A values.json from `botfeel export --kit` or `botfeel play --export-live`.</summary>
    public sealed class Values
    {
        readonly string path;
        readonly List<Profile> profiles = new List<Profile>();
        object document;
        DateTime writtenAt;

        /// <summary>Why the last reload failed, or null. The values from before it stay in force.</summary>
        public string Error { get; private set; }

        /// <summary>Throws an InvalidDataException, with the file and the cause.</summary>
        public Values(string path)
        {
            this.path = path;
            Load();
            if (Error != null) throw new InvalidDataException(Error);
        }

        /// <summary>The values for a class in a team, with its first weapon or the one named. They follow every reload.</summary>
        public Profile For(string team, string className, string weapon = null)
        {
            var profile = profiles.Find(each => each.Team == team && each.Class == className && each.Weapon == weapon);
            if (profile != null) return profile;
            profile = new Profile { Team = team, Class = className, Weapon = weapon };
            try { profile.Values = Resolve(document, profile); }
            catch (FormatException error) { throw new InvalidDataException($"{path}: {error.Message}"); }
            profiles.Add(profile);
            return profile;
        }

        /// <summary>Call it a few times a second, on the thread that steps the bots. True if new values came in.</summary>
        public bool Reload() => File.GetLastWriteTimeUtc(path) != writtenAt && Load();

        bool Load()
        {
            try
            {
                // The time is taken first, so that a write during the reading is not missed.
                writtenAt = File.GetLastWriteTimeUtc(path);
                object fresh = Json.Read(path);
                if (!Equals(Json.Find(fresh, "format"), 1.0)) throw new FormatException("this library reads only format 1");
                if (!Json.Object(fresh).ContainsKey("soldiers"))
                    throw new FormatException("it has no \"soldiers\": write it with --kit or --export-live");
                var resolved = profiles.Select(profile => Resolve(fresh, profile)).ToList();
                for (int i = 0; i < profiles.Count; i++) profiles[i].Values = resolved[i];
                document = fresh;
                Error = null;
            }
            catch (Exception error) when (error is FormatException || error is IOException || error is UnauthorizedAccessException)
            {
                // A file that was only locked is tried again.
                if (!(error is FormatException)) writtenAt = default(DateTime);
                Error = $"{path}: {error.Message}";
            }
            return Error == null;
        }

        static Dictionary<string, object> Resolve(object document, Profile profile)
        {
            object soldier = Json.Find(document, "soldiers", profile.Team, profile.Class);
            object weapon = profile.Weapon ?? Json.List(Json.Find(soldier, "weapons")).FirstOrDefault();
            if (weapon == null) throw new FormatException($"{profile.Team} {profile.Class} has no weapon, so name one");
            var values = new Dictionary<string, object>();
            var own = Json.Object(Json.Find(soldier, "values"));
            foreach (var entry in Json.Object(Json.Find(document, "tunables")))
            {
                object value = own.ContainsKey(entry.Key) ? own[entry.Key] : Json.Find(entry.Value, "value");
                values[entry.Key] = Checked(entry.Key, value, Json.Find(entry.Value, "kind"));
            }
            foreach (var entry in Json.Object(Json.Find(document, "weapons", weapon.ToString())))
                values["weapon." + entry.Key] = Checked(entry.Key, entry.Value, entry.Key == "role" ? "choice" : "number");
            // A running bot must never lack a value, so a key that has left the file keeps its last one.
            foreach (var entry in profile.Values ?? new Dictionary<string, object>())
                if (!values.ContainsKey(entry.Key)) values[entry.Key] = entry.Value;
            return values;
        }

        static object Checked(string key, object value, object kind)
        {
            var ends = value as List<object>;
            if (Equals(kind, "pair") && ends != null && ends.Count == 2 && ends.All(end => end is double))
                return new Pair((double)ends[0], (double)ends[1]);
            if (Equals(kind, "pair") || (Equals(kind, "number") && !(value is double)) || (Equals(kind, "switch") && !(value is bool)))
                throw new FormatException($"{key} should be a {kind}");
            return value;
        }
    }
}

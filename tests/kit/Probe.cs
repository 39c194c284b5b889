// Lets a test use the library's values and logger, a line at a time.
using System;
using Botfeel;

static class Probe
{
    static void Main(string[] arguments)
    {
        // A locale with decimal commas must change nothing.
        System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        var values = new Values(arguments[0]);
        Profile profile = values.For("NC", "vet");
        for (string line; (line = Console.ReadLine()) != null;)
        {
            if (line == "reload") Console.WriteLine($"{values.Reload()} {profile["vision.fov_deg"]} {values.Error}");
            else using (var log = new Logger(line))
            {
                for (int i = 0; i < 20; i++) log.Track(i / 10.0, "Zoë, \"Z\"", new Body { X = i / 4.0, Y = -1.5 }, Math.PI / 2, 7.5);
                log.Track(0, "=1+1", new Body(), 0, 7.5);
                log.Shot(0.5, "Zoë, \"Z\"", "single");
                log.Hit(0.55, "Zoë, \"Z\"", "=1+1", "single");
            }
        }
    }
}

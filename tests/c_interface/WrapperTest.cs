// The C# wrapper over the shared library. Its argument is the command line, whose results it must give.

using System;
using System.Diagnostics;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Seedbed;

static class WrapperTest
{
    static void Expect(bool holds, string claim)
    {
        if (!holds) throw new Exception("FAILED: " + claim);
    }

    static void Throws<Kind>(Action act, string words) where Kind : Exception
    {
        try { act(); }
        catch (Kind thrown)
        {
            Expect(thrown.Message.Contains(words), $"\"{thrown.Message}\" has \"{words}\"");
            Expect(((thrown as SeedbedException)?.Status ?? Status.BadInput) == Status.BadInput, words + ": its status");
            return;
        }
        Expect(false, words + " is thrown");
    }

    static string OutputOf(string command, string arguments)
    {
        var start = new ProcessStartInfo(command, arguments)
        {
            UseShellExecute = false, RedirectStandardOutput = true, StandardOutputEncoding = Encoding.UTF8,
        };
        using (var process = Process.Start(start)) return process.StandardOutput.ReadToEnd();
    }

    static void EqualsTheCommandLine(string command)
    {
        var names = Regex.Matches(Library.Describe(), "\"name\":\"(\\w+)\"").Cast<Match>().Select(m => m.Groups[1].Value);
        Expect(names.Contains("dungeon") && names.Contains("voronoi"), "the generators are listed");
        foreach (string name in names)
        {
            using (var generator = new Generator(name))
                Expect(generator.Run("78gh21j9") == OutputOf(command, name + " --seed 78GH21J9 --format json"), name);
        }
        using (var wide = new Generator("dungeon", "{\"dungeon\": {\"columns\": 7}}", 1))
        using (var other = wide.Reroll("monsters", 2))
        {
            string typed = "dungeon --seed 5 --set dungeon.columns=7 --edition 1 --format svg";
            Expect(wide.Run("5", "svg") == OutputOf(command, typed), "content, an edition and a format");
            Expect(other.Run("5", "svg") == OutputOf(command, typed + " --reroll monsters=2"), "a reroll");
        }
        using (var campaigns = new Generator("campaign", "{\"campaign\": {\"levels\": 3}}"))
        using (var other = campaigns.Reroll("levels/level 2"))
        {
            string typed = "campaign --seed 5 --set campaign.levels=3 --format json --reroll \"levels/level 2\"";
            Expect(other.Run("5") == OutputOf(command, typed), "a reroll of one level");
        }
    }

    static void Main(string[] arguments)
    {
        EqualsTheCommandLine(arguments[0]);

        Throws<SeedbedException>(() => new Generator("dungoen"), "did you mean \"dungeon\"");
        Throws<SeedbedException>(() => new Generator("dungeon", "{\"dungeon\": {\"größe\": 1}}"), "\"größe\"");
        Expect(Library.Content("layers", "{\"layers\": {\"name\": \"洞窟\"}}").Contains("洞窟"), "content in any script");

        var dungeons = new Generator("dungeon");
        Expect(dungeons.Run("é洞🌱").Contains("\"seed\":\"é洞🌱\""), "a seed in any script");
        Expect(dungeons.Metrics("1").StartsWith("{\"rooms\":"), "metrics");
        Expect(Library.Check(dungeons.Run("1")).StartsWith("{\"verdict\":\"safe\""), "a level is safe");
        Throws<SeedbedException>(() => dungeons.Run(null), "blank");
        Throws<SeedbedException>(() => dungeons.Run("1\02"), "zero byte");

        string[] alone = Enumerable.Range(0, 100).Select(seed => dungeons.Run(seed.ToString())).ToArray();
        Parallel.For(0, alone.Length, seed => Expect(dungeons.Run(seed.ToString()) == alone[seed], "threads agree"));

        dungeons.Dispose();
        dungeons.Dispose();
        Throws<ObjectDisposedException>(() => dungeons.Run("1"), "closed");
    }
}

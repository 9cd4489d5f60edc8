// Runs every public method of every class whose name ends in Tests, each with a context of its own.

using System;
using System.Diagnostics;
using System.Linq;
using System.Reflection;

using Infinity;

static class Program {
  static int Main() {
    MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
        .Where(type => type.Name.EndsWith("Tests"))
        .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
        .ToArray();
    int passed = tests.Count(Passes);
    Console.WriteLine($"C#: {passed} of {tests.Length} tests passed");
    return passed > 0 && passed == tests.Length ? 0 : 1;
  }

  static bool Passes(MethodInfo test) {
    try {
      using (var context = new Context()) test.Invoke(null, new object[] { context });
      return true;
    } catch (TargetInvocationException failure) {
      Console.WriteLine($"FAILED {test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
      return false;
    }
  }

  /// <summary>What a program prints. It must succeed.</summary>
  public static string Output(string program, string arguments, string input = "") {
    var start = new ProcessStartInfo(program, arguments) {
      UseShellExecute = false, RedirectStandardInput = true, RedirectStandardOutput = true
    };
    using (Process process = Process.Start(start)) {
      process.StandardInput.Write(input);
      process.StandardInput.Close();
      string output = process.StandardOutput.ReadToEnd();
      process.WaitForExit();
      Expect.Equal(0, process.ExitCode);
      return output;
    }
  }

  public static void Step(this Match match, int ticks) {
    for (int i = 0; i < ticks; ++i) match.Step();
  }

  public static Combatant Named(this Match match, string who) => match.GetCombatant(match.IndexOf(who));

  public static MatchEvent[] Events(this Match match, EventKind kind) =>
      Enumerable.Range(0, match.Info.EventCount).Select(match.GetEvent).Where(e => e.Kind == kind).ToArray();
}

static class Expect {
  public static void That(bool holds, string what) {
    if (!holds) throw new Exception("expected " + what);
  }

  public static void Equal<T>(T expected, T actual) =>
      That(Equals(expected, actual), $"{expected}, got {actual}");

  public static void Near(double expected, double actual, double tolerance) =>
      That(Math.Abs(expected - actual) <= tolerance, $"{expected} within {tolerance}, got {actual}");

  public static void Contains(string part, string text) => That(text.Contains(part), $"'{part}' in '{text}'");

  public static T Throws<T>(Action call) where T : Exception {
    try {
      call();
    } catch (T exception) {
      return exception;
    }
    throw new Exception("expected " + typeof(T).Name);
  }

  public static void Refused(Status status, string part, Action call) {
    var refusal = Throws<InfinityException>(call);
    Equal(status, refusal.Status);
    Contains(part, refusal.Message);
  }
}

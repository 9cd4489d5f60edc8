// Infinity runs the fight.

using System;
using System.Linq;

using Infinity;

static class FightTests {
  const string Range = @"
match: {mode: endless}
teams:
  홍팀: {members: [{character: weaver, name: 철수, at: [0, 0, 0], yaw: 0, control: host}]}
  청팀: {members: [{character: dummy, name: 영희, at: [500, 0, 0]}]}
";

  static Match OnTheRange(Context context) => context.ParseScenario(Range, "range").CreateMatch();

  public static void TheHashIsTheCommandLines(Context context) {
    Action<string, Scenario, MatchOptions> compare = (arguments, scenario, options) => {
      Match match = scenario.CreateMatch(options);
      match.Run();
      Expect.Contains($"\"hash\": \"{match.Hash():x16}\"",
                      Program.Output("build/bin/infinity", "run --json " + arguments));
    };
    compare("showdown", context.LoadScenario("showdown"), new MatchOptions());
    compare("duel --seed 7", context.LoadScenario("duel"), new MatchOptions { Seed = 7, SkipEvents = true });
    compare("duel --seed 8 --set characters.weaver.health=50",
            context.LoadScenario("duel", "characters.weaver.health=50"), new MatchOptions { Seed = 8 });
  }

  public static void APlayerShootsAndEventsCarryKoreanNames(Context context) {
    Match match = OnTheRange(context);
    do {
      match.SetIntent("철수", new Intent { Press = new[] { "fire" } });
      match.Step();
    } while (!match.Events(EventKind.Kill).Any() && match.Info.Time < 2);
    MatchEvent kill = match.Events(EventKind.Kill).Single();
    Expect.Equal("영희 청팀 철수 홍팀 fire", $"{kill.Who} {kill.Team} {kill.By} {kill.ByTeam} {kill.Action}");
    Expect.Equal(1, match.Named("철수").Kills);
    Expect.Equal(false, match.Named("영희").Alive);
  }

  public static void APlayerWalksAndTurns(Context context) {
    Match match = OnTheRange(context);
    for (int tick = 0; tick < 60; ++tick) {
      match.SetIntent("철수", new Intent { Move = new Vec2(0, 0.5), Yaw = 90 });
      match.Step();
    }
    Combatant player = match.Named("철수");
    Expect.Near(player.MoveSpeed / 2, player.Velocity.Y, 1e-6);
    Expect.Near(90, player.Yaw, 1e-6);
  }

  public static void CombatantsComeAndGo(Context context) {
    Match match = OnTheRange(context);
    string name = "도깨비👹" + new string('가', 300);  // longer than the first block of argument text
    match.Add(name, "grunt", "청팀", new Vec3(0, 900, 0));
    match.Step();
    match.Damage(name, "철수", 30);
    match.Step();
    Expect.Equal(name, match.Events(EventKind.Damage).Single().Who);
    Expect.Equal(70.0, match.Named(name).Health);
    match.Remove(name);
    match.Step();
    Expect.Equal(2, match.Info.CombatantCount);
  }

  public static void RollingBackRepeatsTheFightEvenInAnotherContext(Context context) {
    Match match = context.LoadScenario("duel").CreateMatch();
    match.Step(100);
    Snapshot snapshot = match.Save();
    match.Step(100);
    ulong expected = match.Hash();

    match.Restore(snapshot);
    Expect.Equal(100L, match.Info.Ticks);
    match.Step(100);
    Expect.Equal(expected, match.Hash());

    using (var other = new Context()) {
      Scenario scenario;
      Snapshot loaded = other.LoadSnapshot(snapshot.ToBytes(), out scenario);
      Match resumed = scenario.CreateMatch();
      Expect.Refused(Status.BadHandle, "snapshot", () => resumed.Restore(snapshot));
      resumed.Restore(loaded);
      resumed.Step(100);
      Expect.Equal(expected, resumed.Hash());
    }
  }

  public static void BadInputIsRefusedWithItsCause(Context context) {
    Match match = OnTheRange(context);
    Scenario none;
    Expect.Refused(Status.BadData, "결투.yaml:2:",
                   () => context.ParseScenario("characters:\n  a: {helth: 1}\n", "결투.yaml"));
    Expect.Refused(Status.BadData, "", () => context.LoadSnapshot(new byte[] { 1, 2, 3 }, out none));
    Expect.Refused(Status.BadName, "민수", () => match.IndexOf("민수"));
    Expect.Refused(Status.BadName, "'fire'",
                   () => match.SetIntent("철수", new Intent { Press = new[] { "fier" } }));
    Expect.Refused(Status.BadArgument, "who", () => match.Remove(null));
    Expect.Refused(Status.BadArgument, "U+0000", () => match.Remove("철수\0!"));
    Expect.Refused(Status.BadArgument, "index", () => match.GetCombatant(-1));
    Expect.Refused(Status.BadArgument, "amount", () => match.Damage("철수", null, double.NaN));
    Expect.Refused(Status.BadState, "trace", () => match.Report("철수", new Body()));
    Expect.Refused(Status.BadHandle, "snapshot", () => match.Restore(null));
    Expect.Throws<ArgumentException>(() => match.Remove("\ud83d"));
  }

  public static void ThingsAreDisposedOfInAnyOrder(Context context) {
    Scenario scenario = context.LoadScenario("duel");
    Match first = scenario.CreateMatch(), second = scenario.CreateMatch();
    scenario.Dispose();
    first.Dispose();
    first.Dispose();
    Expect.Throws<ObjectDisposedException>(first.Step);
    second.Step();
    context.Dispose();
    Expect.Throws<ObjectDisposedException>(second.Step);
    Expect.Throws<ObjectDisposedException>(() => second.IndexOf("red1"));
    second.Dispose();
  }

  public static void ThePacerKeepsTheRemainderAndDropsAStall(Context context) {
    var pacer = new Pacer(64);
    Expect.Equal(2, pacer.Advance(2.5 / 64));
    Expect.Equal(0.5, pacer.Alpha);
    Expect.Equal(1, pacer.Advance(0.5 / 64));
    Expect.Equal(16, pacer.Advance(10));
    Expect.Refused(Status.BadArgument, "frameSeconds", () => pacer.Advance(-1));
    Expect.Refused(Status.BadArgument, "tickRate", () => new Pacer(0));
  }

  public static void AUnityModelTurnedByTheYawFacesTheSameWay(Context context) {
    Expect.Equal(new Vec3(-1, 3, 2), UnityAxes.PointToUnity(new Vec3(100, 200, 300)));
    Expect.Equal(new Vec3(100, 200, 300), UnityAxes.PointFromUnity(new Vec3(-1, 3, 2)));
    var forward = new Vec3(Math.Cos(Math.PI / 6), Math.Sin(Math.PI / 6), 0);
    Vec3 inUnity = UnityAxes.DirectionToUnity(forward);
    double euler = UnityAxes.YawToUnity(30);
    Expect.Near(Math.Sin(euler * Math.PI / 180), inUnity.X, 1e-12);
    Expect.Near(Math.Cos(euler * Math.PI / 180), inUnity.Z, 1e-12);
    Expect.Equal(forward, UnityAxes.DirectionFromUnity(inUnity));
    Expect.Near(30, UnityAxes.YawFromUnity(euler), 1e-12);
  }
}

// Handles, arrays, views, the level, reloads and rollback.

using System.Collections.Generic;
using System.Linq;

using Infinity;

static class HostTests {
  const string Corridor = @"
match: {mode: endless}
arena: {floor: [40m, 6m], boxes: [{name: door, center: [10m, 0, 150], size: [50, 6m, 300]}]}
characters:
  mage:
    tags: living
    pools: {mana: {max: 80}}
    actions: {bolt: {kind: projectile, damage: 130, speed: 600, radius: 0, magazine: 9}}
teams:
  blue: {members: [{character: dummy, name: post, health: 100, at: [100, 0, 0]}]}
  red: {members: [{character: mage, name: player, at: [0, 0, 0], yaw: 0, control: host}]}
";

  static Match Start(Context context, MatchOptions options = default(MatchOptions)) =>
      context.ParseScenario(Corridor, "corridor").CreateMatch(options);

  static List<MatchEvent> Play(Match match, int ticks) {
    var events = new List<MatchEvent>();
    for (int tick = 0; tick < ticks; ++tick) {
      match.Step();
      events.AddRange(Enumerable.Range(0, match.Info.EventCount).Select(match.GetEvent));
    }
    return events;
  }

  public static void AShotIsSeenLandsAndIsRetracted(Context context) {
    Match match = Start(context, new MatchOptions { Impacts = true, RollbackTicks = 10 });
    ulong player = context.HandleOf("player");
    Snapshot before = match.Save();
    match.SetIntents(new[] { new AgentIntent { Who = player, Press = 1 } });
    Expect.Equal("idle", Play(match, 1).Single(e => e.Kind == EventKind.State).Path);
    var objects = new List<MatchObject>();
    match.GetObjects(objects);
    Expect.Equal(600.0, objects.Single(each => each.Kind == ObjectKind.Box).Size.Y);
    Expect.Near(10, objects.Single(each => each.Owner == player).Position.X, 1e-9);
    var presses = new List<Press>();
    match.GetPresses(presses);
    Expect.Equal("bolt", presses.Single().Action);
    Expect.That(Play(match, 9).Single(e => e.Kind == EventKind.Impact).Normal.X < 0, "a normal toward it");
    Expect.Equal(30.0, match.GetCombatant(match.IndexOf(player)).Overkill);
    match.RollBack(before);
    Expect.Equal(true, Play(match, 10).Single(e => e.Kind == EventKind.Kill).Retracted);
  }

  public static void ADoorOpensAndAMatchIsReloadedAndReset(Context context) {
    Match match = Start(context);
    Vec3 from = new Vec3(0, 0, 10), to = new Vec3(1500, 0, 10);
    Expect.Equal("door 975", $"{match.Trace(from, to)?.Box} {match.Trace(from, to)?.Distance}");
    match.SetSolid("door", false);
    match.Step();
    match.Reload(context.ParseScenario(Corridor, "corridor", "characters.mage.health=7"));
    Expect.Equal(7.0, match.Named("player").Health);
    var route = new List<Vec3>();
    match.Route("mage", from, to, route);
    Expect.Equal(1500.0, route.Last().X);
    Expect.Refused(Status.BadName, "did you mean 'door'", () => match.SetSolid("dor", null));
    match.Reset(9);
    Expect.Equal("0 9 True", $"{match.Info.Ticks} {match.Info.Seed} {match.Trace(from, to).HasValue}");
  }

  public static void AMatchIsRecorded(Context context) {
    Match match = Start(context);
    Expect.Equal(0, match.Recording().Length);
    match.StartRecording();
    match.Step();
    Expect.Equal("INREC", System.Text.Encoding.ASCII.GetString(match.Recording(), 1, 5));
  }

  public static void ACrowdIsReportedAndReadInOneCall(Context context) {
    TraceCallback open = (Vec3 from, Vec3 to, out Hit hit) => {
      hit = new Hit();
      return false;
    };
    Match match = Start(context, new MatchOptions { Trace = open });
    var reports = new List<AgentReport>();
    for (int i = 0; i < 100; ++i) {
      match.Add($"mage{i:d3}", "mage", "red", new Vec3());
      reports.Add(new AgentReport {
        Who = context.HandleOf($"mage{i:d3}"), Body = new Body { Health = i + 1 }, Ready = 1,
        Ammo = new double[] { 4 }, Pools = new double[] { 12 }
      });
    }
    match.Report(reports);
    match.ReportTag("post", "living", true);
    match.ReportPool("player", "mana", 3);
    match.Step();
    var combatants = new List<Combatant>();
    var decisions = new List<Decision>();
    match.GetCombatants(combatants);
    match.GetDecisions(decisions);
    Expect.Equal(100.0, combatants[99].Health);
    Expect.Equal(reports[99].Who, decisions[99].Who);
    Expect.Equal(4.0, match.GetAction(99, 0).Ammo);
    var kit = new List<KitEntry>();
    var kits = new[] { 99, 100, 101 }.Select(index => {
      match.GetKit(index, kit);
      return string.Join(" ", kit.Select(entry => $"{entry.Name}={entry.Amount}"));
    });
    Expect.Equal("mana=12 living=1, mana=3 living=1, living=1", string.Join(", ", kits));
    Expect.Refused(Status.BadName, "entry 0: no combatant", () => match.Report(new[] { new AgentReport() }));
  }
}

// The calls for many combatants at once. Each replaces the contents of the game's list, and reuses its memory.

using System.Collections.Generic;

using Infinity.Native;

namespace Infinity {

public sealed unsafe partial class Match {
  delegate Status Fill(ContextHandle context, ulong match, int index, byte* array, int capacity, out int count);

  static readonly Fill fillCombatants = (ContextHandle c, ulong m, int i, byte* a, int n, out int count) =>
      Api.inf_combatants_get(c, m, a, n, out count);
  static readonly Fill fillDecisions = (ContextHandle c, ulong m, int i, byte* a, int n, out int count) =>
      Api.inf_decisions_get(c, m, a, n, out count);
  static readonly Fill fillPresses = (ContextHandle c, ulong m, int i, byte* a, int n, out int count) =>
      Api.inf_presses_get(c, m, a, n, out count);
  static readonly Fill fillObjects = (ContextHandle c, ulong m, int i, byte* a, int n, out int count) =>
      Api.inf_objects_get(c, m, a, n, out count);
  static readonly Fill fillKit = Api.inf_kit_get;

  // More than any call has had to read so far.
  int capacity = 16;

  public void GetCombatants(List<Combatant> into) {
    int count;
    var read = (inf_combatant*)Read(fillCombatants, 0, sizeof(inf_combatant), out count);
    into.Clear();
    for (int i = 0; i < count; ++i) into.Add(new Combatant(Context, read + i));
  }

  public void GetDecisions(List<Decision> into) {
    int count;
    var read = (inf_decision*)Read(fillDecisions, 0, sizeof(inf_decision), out count);
    into.Clear();
    for (int i = 0; i < count; ++i) into.Add(new Decision(read + i));
    System.GC.KeepAlive(Handle);  // it owns what was read
  }

  public void GetPresses(List<Press> into) {
    int count;
    var read = (inf_press*)Read(fillPresses, 0, sizeof(inf_press), out count);
    into.Clear();
    for (int i = 0; i < count; ++i) into.Add(new Press(Context, read + i));
  }

  /// <summary>One combatant's pools, tags and effects.</summary>
  public void GetKit(int index, List<KitEntry> into) {
    int count;
    var read = (inf_kit_entry*)Read(fillKit, index, sizeof(inf_kit_entry), out count);
    into.Clear();
    for (int i = 0; i < count; ++i) into.Add(new KitEntry(Context, read + i));
  }

  /// <summary>The shots, beams, pulls, areas, barriers and named boxes.</summary>
  public void GetObjects(List<MatchObject> into) {
    int count;
    var read = (inf_object*)Read(fillObjects, 0, sizeof(inf_object), out count);
    into.Clear();
    for (int i = 0; i < count; ++i) into.Add(new MatchObject(Context, read + i));
  }

  /// <summary>Both ends of a walk and the bends between them; none if there is no way.</summary>
  public void Route(string character, Vec3 from, Vec3 to, List<Vec3> into) {
    for (;;) {
      byte* name = Handle.BeginCall().Text(character);
      var points = (Vec3*)Handle.Reserve(checked(capacity * sizeof(Vec3)));
      int count;
      Context.Check(Api.inf_level_route(Handle, Id, name, &from, &to, points, capacity, out count));
      if (!Fits(count)) continue;
      into.Clear();
      for (int i = 0; i < count; ++i) into.Add(points[i]);
      System.GC.KeepAlive(Handle);
      return;
    }
  }

  /// <summary>Takes all of them or none. Those for the dead are ignored.</summary>
  public void SetIntents(IReadOnlyList<AgentIntent> intents) {
    int count = intents.Count;
    var given = (inf_agent_intent*)Handle.BeginCall().Reserve(checked(count * sizeof(inf_agent_intent)));
    for (int i = 0; i < count; ++i) {
      AgentIntent intent = intents[i];
      given[i] = new inf_agent_intent {
        size = (uint)sizeof(inf_agent_intent),
        who = intent.Who,
        has_yaw = intent.Yaw.HasValue ? 1 : 0,
        yaw = intent.Yaw.GetValueOrDefault(),
        move = intent.Move,
        aim = intent.Aim,
        press = intent.Press
      };
    }
    Context.Check(Api.inf_intents_set(Handle, Id, given, count));
  }

  /// <summary>When only the brains run. It takes all of them or none.</summary>
  public void Report(IReadOnlyList<AgentReport> agents) {
    int count = agents.Count;
    var given = (inf_agent_report*)Handle.BeginCall().Reserve(checked(count * sizeof(inf_agent_report)));
    for (int i = 0; i < count; ++i) {
      AgentReport agent = agents[i];
      given[i] = new inf_agent_report {
        size = (uint)sizeof(inf_agent_report),
        who = agent.Who,
        grounded = agent.Body.Grounded ? 1 : 0,
        position = agent.Body.Position,
        velocity = agent.Body.Velocity,
        yaw = agent.Body.Yaw,
        health = agent.Body.Health,
        running = agent.Running,
        ready = agent.Ready,
        ammo = Numbers(agent.Ammo),
        ammo_count = (uint)(agent.Ammo?.Length ?? 0),
        pools = Numbers(agent.Pools),
        pool_count = (uint)(agent.Pools?.Length ?? 0)
      };
    }
    Context.Check(Api.inf_agents_report(Handle, Id, given, count));
  }

  double* Numbers(double[] numbers) {
    if (numbers == null) return null;
    var copy = (double*)Handle.Reserve(checked(numbers.Length * sizeof(double)));
    for (int i = 0; i < numbers.Length; ++i) copy[i] = numbers[i];
    return copy;
  }

  byte* Read(Fill fill, int index, int size, out int count) {
    byte* array;
    do {
      array = Handle.BeginCall().Reserve(checked(capacity * size));
      *(uint*)array = (uint)size;
      Context.Check(fill(Handle, Id, index, array, capacity, out count));
    } while (!Fits(count));
    return array;
  }

  bool Fits(int count) {
    if (count <= capacity) return true;
    capacity = checked(2 * count);
    return false;
  }
}

}

using System;
using System.Collections.Generic;

using Infinity.Native;

namespace Infinity {

/// <summary>A fight. Readings number the combatants in order of name; inputs act in the next tick.</summary>
public sealed unsafe partial class Match : Owned {
  internal readonly MatchOptions Options;
  internal readonly List<Vec3> Corners = new List<Vec3>();
  /// <summary>The first exception from a callback in the step under way.</summary>
  internal Exception Failure;

  internal Match(Context context, ulong id, MatchOptions options) : base(context, id) {
    Options = options;
  }

  /// <summary>One tick. It does nothing once the match is over.</summary>
  public void Step() => Play(Call.Step);

  /// <summary>Steps to the end. A match that no rule ends is a draw at its time limit.</summary>
  public void Run() => Play(Call.Run);

  public MatchInfo Info {
    get {
      var read = new inf_match_info { size = (uint)sizeof(inf_match_info) };
      Context.Check(Api.inf_match_get(Handle, Id, &read));
      return new MatchInfo(Context, &read);
    }
  }

  /// <summary>Of the whole state. The command line prints it as ToString("x16") does.</summary>
  public ulong Hash() {
    ulong hash;
    Context.Check(Api.inf_match_hash(Handle, Id, out hash));
    return hash;
  }

  /// <summary>It holds until a combatant is added or removed.</summary>
  public int IndexOf(string who) {
    int index;
    Context.Check(Api.inf_combatant_find(Handle.BeginCall(), Id, Handle.Text(who), out index));
    return index;
  }

  public int IndexOf(ulong who) {
    int index;
    Context.Check(Api.inf_handle_find(Handle, Id, who, out index));
    return index;
  }

  public Combatant GetCombatant(int index) {
    var read = new inf_combatant { size = (uint)sizeof(inf_combatant) };
    Context.Check(Api.inf_combatant_get(Handle, Id, index, &read));
    return new Combatant(Context, &read);
  }

  public Decision GetDecision(int index) {
    var read = new inf_decision { size = (uint)sizeof(inf_decision) };
    Context.Check(Api.inf_decision_get(Handle, Id, index, &read));
    return new Decision(&read);
  }

  public CombatantAction GetAction(int index, int actionIndex) {
    var read = new inf_action { size = (uint)sizeof(inf_action) };
    Context.Check(Api.inf_action_get(Handle, Id, index, actionIndex, &read));
    return new CombatantAction(Context, &read);
  }

  /// <summary>One of the Info.EventCount events of the latest Step or Run.</summary>
  public MatchEvent GetEvent(int index) {
    var read = new inf_event { size = (uint)sizeof(inf_event) };
    Context.Check(Api.inf_event_get(Handle, Id, index, &read));
    return new MatchEvent(Context, &read);
  }

  public void Add(string name, string character, string team, Vec3 position, double yaw = 0) {
    Handle.BeginCall();
    var def = new inf_combatant_def {
      size = (uint)sizeof(inf_combatant_def),
      name = Handle.Text(name),
      character = Handle.Text(character),
      team = Handle.Text(team),
      position = position,
      yaw = yaw
    };
    Context.Check(Api.inf_combatant_add(Handle, Id, &def));
  }

  public void Remove(string who) =>
      Context.Check(Api.inf_combatant_remove(Handle.BeginCall(), Id, Handle.Text(who)));

  /// <summary>Replaces what a living combatant would decide, for one tick.</summary>
  public void SetIntent(string who, Intent intent) {
    Handle.BeginCall();
    var given = new inf_intent {
      size = (uint)sizeof(inf_intent),
      has_yaw = intent.Yaw.HasValue ? 1 : 0,
      yaw = intent.Yaw.GetValueOrDefault(),
      move = intent.Move,
      aim = intent.Aim,
      press = Handle.Texts(intent.Press),
      press_count = (ulong)(intent.Press?.Count ?? 0)
    };
    Context.Check(Api.inf_intent_set(Handle, Id, Handle.Text(who), &given));
  }

  /// <summary>Negative heals; `by` may be null. If only the brains run, Report sets health.</summary>
  public void Damage(string who, string by, double amount) {
    Handle.BeginCall();
    Context.Check(Api.inf_combatant_damage(Handle, Id, Handle.Text(who), Handle.Text(by), amount));
  }

  /// <summary>When only the brains run. It holds until the next report.</summary>
  public void Report(string who, Body body) {
    var given = new inf_body {
      size = (uint)sizeof(inf_body),
      grounded = body.Grounded ? 1 : 0,
      position = body.Position,
      velocity = body.Velocity,
      yaw = body.Yaw,
      health = body.Health
    };
    Context.Check(Api.inf_body_report(Handle.BeginCall(), Id, Handle.Text(who), &given));
  }

  /// <summary>When only the brains run. It holds until the next report.</summary>
  public void Report(string who, string action, ActionState state) {
    var given = new inf_action_state {
      size = (uint)sizeof(inf_action_state),
      running = state.Running ? 1 : 0,
      ready = state.Ready ? 1 : 0,
      has_ammo = state.Ammo.HasValue ? 1 : 0,
      ammo = state.Ammo.GetValueOrDefault()
    };
    Handle.BeginCall();
    Context.Check(Api.inf_action_report(Handle, Id, Handle.Text(who), Handle.Text(action), &given));
  }

  /// <summary>When only the brains run. It holds until the next report or life.</summary>
  public void ReportPool(string who, string pool, double amount) =>
      Context.Check(Api.inf_pool_report(Handle.BeginCall(), Id, Handle.Text(who), Handle.Text(pool), amount));

  /// <summary>When only the brains run. It holds until the next report or life.</summary>
  public void ReportTag(string who, string tag, bool hasIt) {
    Handle.BeginCall();
    Context.Check(Api.inf_tag_report(Handle, Id, Handle.Text(who), Handle.Text(tag), hasIt ? 1 : 0));
  }

  /// <summary>When only the brains run. The enemies of `by` hear it, or everyone if that is null.</summary>
  public void ReportNoise(string by, Vec3 position, double loudness = 1) =>
      Context.Check(Api.inf_noise_report(Handle.BeginCall(), Id, Handle.Text(by), position, loudness));

  /// <summary>Shuts or opens a named box. With null its guard decides again.</summary>
  public void SetSolid(string box, bool? solid) {
    int choice = solid == null ? 2 : solid.Value ? 1 : 0;
    Context.Check(Api.inf_box_set_solid(Handle.BeginCall(), Id, Handle.Text(box), choice));
  }

  /// <summary>The first surface of the match's level between two points, or null.</summary>
  public TraceHit? Trace(Vec3 from, Vec3 to) {
    var read = new inf_trace_hit { size = (uint)sizeof(inf_trace_hit) };
    Context.Check(Api.inf_level_trace(Handle, Id, &from, &to, &read));
    return read.found != 0 ? new TraceHit(Context, &read) : (TraceHit?)null;
  }

  public Snapshot Save() {
    ulong snapshot;
    Context.Check(Api.inf_snapshot_create(Handle, Id, out snapshot));
    return new Snapshot(Context, snapshot);
  }

  /// <summary>Goes to a moment of a match of the same scenario, and drops inputs and events.</summary>
  public void Restore(Snapshot snapshot) =>
      Context.Check(Api.inf_match_restore(Handle, Id, snapshot?.Id ?? 0));

  /// <summary>Like Restore, but each Step then has only the events that differ from before.</summary>
  public void RollBack(Snapshot snapshot) =>
      Context.Check(Api.inf_match_roll_back(Handle, Id, snapshot?.Id ?? 0));

  /// <summary>Begins a new match in the same memory. Without a seed it takes the scenario's.</summary>
  public void Reset(ulong? seed = null, bool swapped = false) => Play(Call.Reset, seed, swapped);

  /// <summary>Goes on under a changed scenario, matching all that it holds by name.</summary>
  public void Reload(Scenario scenario) => Play(Call.Reload, scenario?.Id ?? 0);

  /// <summary>Records the match from now on, with the game's inputs, reports and answers.</summary>
  public void StartRecording() => Context.Check(Api.inf_recording_start(Handle, Id));

  /// <summary>The file so far, for the command line; empty if none was started.</summary>
  public byte[] Recording() {
    IntPtr source;
    UIntPtr size;
    Context.Check(Api.inf_recording_save(Handle, Id, out source, out size));
    return Copy(source, size);
  }

  internal override Status Destroy() => Api.inf_match_destroy(Handle, Id);

  /// <summary>Those that may reach the game's callbacks.</summary>
  enum Call { Step, Run, Reset, Reload }

  void Play(Call call, ulong? argument = null, bool swapped = false) {
    ulong value = argument.GetValueOrDefault();
    Match outer = Callbacks.Stepping;  // a callback may step a match of another context
    Callbacks.Stepping = this;
    Status status;
    try {
      status = call == Call.Step ? Api.inf_match_step(Handle, Id)
          : call == Call.Run ? Api.inf_match_run(Handle, Id)
          : call == Call.Reload ? Api.inf_match_reload(Handle, Id, value)
          : Api.inf_match_reset(Handle, Id, argument.HasValue ? &value : null, swapped ? 1 : 0);
    } finally {
      Callbacks.Stepping = outer;
    }
    Exception failure = Failure;
    Failure = null;
    if (failure != null)
      throw new InfinityException(Status.Failed, "a callback threw: " + failure.Message, failure);
    Context.Check(status);
  }
}

}

using System;
using System.Collections.Generic;

using Infinity.Native;

namespace Infinity {

/// <summary>Owns scenarios, matches and snapshots. One thread at a time may use it and them.</summary>
public sealed unsafe class Context : IDisposable {
  internal readonly ContextHandle Handle = new ContextHandle();
  // The library knows each callback by its index here.
  internal readonly List<FactCallback> Facts = new List<FactCallback>();
  internal readonly List<RegisteredTask> Tasks = new List<RegisteredTask>();
  readonly Names names = new Names();

  /// <summary>"major.minor.patch" of the native library.</summary>
  public static string Version => Names.Decode(Api.inf_version_string());

  /// <summary>Grows whenever a scenario and seed give another fight than before.</summary>
  public static int SimulationVersion => Api.inf_version_simulation();

  /// <summary>Loads a file or a shipped scenario. Each override is PATH=VALUE.</summary>
  public Scenario LoadScenario(string path, params string[] overrides) => Load(path, null, overrides);

  /// <summary>Loads a scenario from its text. Messages call it `name`.</summary>
  public Scenario ParseScenario(string yaml, string name, params string[] overrides) {
    if (yaml == null) throw new InfinityException(Status.BadArgument, "'yaml' is null");
    return Load(name, yaml, overrides);
  }

  /// <summary>Reads what Snapshot.ToBytes wrote, with the scenario to create a match of.</summary>
  public Snapshot LoadSnapshot(byte[] bytes, out Scenario scenario) {
    ulong snapshotId, scenarioId;
    var size = (UIntPtr)(bytes?.Length ?? 0);
    Check(Api.inf_snapshot_load(Handle, bytes, size, out snapshotId, out scenarioId));
    scenario = new Scenario(this, scenarioId);
    return new Snapshot(this, snapshotId);
  }

  /// <summary>Adds a fact, for the scenarios that are loaded afterwards.</summary>
  public void Register(HostFact fact) {
    Handle.BeginCall();
    var def = new inf_fact_def {
      size = (uint)sizeof(inf_fact_def),
      name = Handle.Text(fact.Name),
      is_flag = fact.IsFlag ? 1 : 0,
      unit = (int)fact.Unit,
      about_target = fact.AboutTarget ? 1 : 0,
      subjects = Handle.Texts(fact.Subjects),
      subject_count = (ulong)(fact.Subjects?.Count ?? 0),
      read = fact.Read == null ? IntPtr.Zero : Callbacks.Fact,
      user = (IntPtr)Facts.Count
    };
    Check(Api.inf_fact_register(Handle, &def));
    Facts.Add(fact.Read);
  }

  /// <summary>Adds a task, for the scenarios that are loaded afterwards.</summary>
  public void Register(HostTask task) {
    if (task.StateLength < 0 || task.StateLength > 512)
      throw new InfinityException(Status.BadArgument, "'StateLength' must be 0 to 512");
    Handle.BeginCall();
    int count = task.Parameters?.Count ?? 0;
    var parameters = (inf_parameter_def*)Handle.Reserve(count * sizeof(inf_parameter_def));
    for (int i = 0; i < count; ++i) parameters[i] = ToNative(task.Parameters[i]);
    var def = new inf_task_def {
      size = (uint)sizeof(inf_task_def),
      name = Handle.Text(task.Name),
      state_size = (uint)task.StateLength * sizeof(double),
      parameters = parameters,
      parameter_count = (ulong)count,
      run = task.Run == null ? IntPtr.Zero : Callbacks.Task,
      user = (IntPtr)Tasks.Count
    };
    Check(Api.inf_task_register(Handle, &def));
    Tasks.Add(new RegisteredTask {
      Run = task.Run, Parameters = new double[count], State = new double[task.StateLength]
    });
  }

  /// <summary>A combatant's name as a number, the same on every machine and in every match.</summary>
  public ulong HandleOf(string name) => Api.inf_handle_of(Handle.BeginCall().Text(name));

  /// <summary>Frees all that it owns.</summary>
  public void Dispose() => Handle.Dispose();

  internal void Check(Status status) {
    if (status != Status.Ok) throw new InfinityException(status, Name(Api.inf_context_message(Handle)));
  }

  internal string Name(byte* text) {
    string name = names.Of(text);
    GC.KeepAlive(Handle);  // it owns the text
    return name;
  }

  Scenario Load(string path, string yaml, string[] overrides) {
    Handle.BeginCall();
    var def = new inf_scenario_def {
      size = (uint)sizeof(inf_scenario_def),
      path = Handle.Text(path),
      yaml = Handle.Text(yaml),
      overrides = Handle.Texts(overrides),
      override_count = (uint)(overrides?.Length ?? 0)
    };
    ulong id;
    Check(Api.inf_scenario_load(Handle, &def, out id));
    return new Scenario(this, id);
  }

  inf_parameter_def ToNative(HostParameter parameter) => new inf_parameter_def {
    size = (uint)sizeof(inf_parameter_def),
    name = Handle.Text(parameter.Name),
    unit = (int)parameter.Unit,
    fallback = parameter.Default,
    low = parameter.Low,
    high = parameter.High
  };
}

}

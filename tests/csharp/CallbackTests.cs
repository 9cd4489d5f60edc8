// The library calls C#: traces and routes when only the brains run, and a game's own facts and tasks.

using System;

using Infinity;

static class CallbackTests {
  // The player's brain asks for a trace in every tick.
  const string Hunt = @"
teams:
  monsters: {members: [{character: grunt, name: monster, at: [800, 0, 0], yaw: 180}]}
  players: {members: [{character: dummy, brain: watcher, name: player, at: [0, 0, 0]}]}
brains:
  watcher: {start: watch, states: {watch: {transitions: [{to: watch, when: not target_visible}]}}}
";

  const string Crypt = @"
brains:
  bat:
    start: rest
    states:
      rest: {transitions: [{to: panic, when: light.torch > 60%}]}
      panic: {do: [{spin: {step: 2}}]}
teams:
  bats: {members: [{character: grunt, brain: bat, name: bat, at: [0, 0, 0], yaw: 0}]}
  players: {members: [{character: dummy, name: player, at: [900, 0, 0]}]}
";

  static readonly string[] strike = { "strike" };

  static bool Nothing(Vec3 from, Vec3 to, out Hit hit) {
    hit = new Hit();
    return false;
  }

  /// <summary>The plane x = 400, within 2 m of the X axis.</summary>
  static bool Wall(Vec3 from, Vec3 to, out Hit hit) {
    double fraction = (400 - from.X) / (to.X - from.X);
    hit = new Hit { Fraction = fraction, Normal = new Vec3(from.X - 400, 0, 0) };
    return fraction >= 0 && fraction <= 1 && Math.Abs(from.Y + fraction * (to.Y - from.Y)) < 200;
  }

  static Match Hunting(Context context, TraceCallback trace, RouteCallback route = null) =>
      context.ParseScenario(Hunt, "hunt").CreateMatch(new MatchOptions { Trace = trace, Route = route });

  /// <summary>A trace that first does something else.</summary>
  static TraceCallback Meddling(Action meddle) => (Vec3 from, Vec3 to, out Hit hit) => {
    meddle();
    return Nothing(from, to, out hit);
  };

  static Match InTheCrypt(Context context, double[] light) {
    context.Register(new HostFact {
      Name = "light", Unit = Unit.Share, Subjects = new[] { "sun", "torch" },
      Read = (now, subject) => ((double[])now.User)[subject]
    });
    context.Register(new HostTask {
      Name = "spin", StateLength = 1,
      Parameters = new[] { new HostParameter { Name = "step", Unit = Unit.Angle, Default = 1 } },
      Run = (now, parameters, state) => new Steering {
        Yaw = state[0] += parameters[0], Move = new Vec2(0, 0.5),
        Press = now.Self.Name == "bat" ? "strike" : null
      }
    });
    return context.ParseScenario(Crypt, "crypt").CreateMatch(new MatchOptions { User = light });
  }

  /// <summary>Moves the monster as it decides, until it presses its strike.</summary>
  static Body WalkUntilItStrikes(Match match, Action<Body> watch) {
    const double dt = 1.0 / 60;
    var body = new Body { Position = new Vec3(800, 0, 0), Health = 100, Grounded = true };
    while (!match.GetAction(0, 0).Pressed) {
      Expect.That(match.Info.Time < 10, "a strike within 10 s");
      match.Report("monster", body);
      match.Step();
      Combatant monster = match.GetCombatant(0);
      Decision decision = match.GetDecision(0);
      double turn = Math.IEEERemainder((decision.Yaw ?? body.Yaw) - body.Yaw, 360);
      body.Yaw += Math.Sign(turn) * Math.Min(Math.Abs(turn), monster.TurnRate * dt);
      body.Position.X += decision.Move.X * monster.MoveSpeed * dt;
      body.Position.Y += decision.Move.Y * monster.MoveSpeed * dt;
      watch(body);
    }
    return body;
  }

  public static void AMonsterApproachesAndStrikes(Context context) {
    Match match = Hunting(context, Nothing);
    Body end = WalkUntilItStrikes(match, body => {});
    Expect.Near(180, Math.Abs(end.Yaw), 1);
    Expect.Near(100 + 2 * match.GetCombatant(0).Radius, end.Position.X, 15);  // attack_range, within a step
    Expect.Equal("player", match.GetAction(0, 0).Target);

    match.Report("monster", "strike", new ActionState { Running = true });
    match.Step(120);
    Expect.Equal("attack", match.GetCombatant(0).State);
  }

  public static void AMonsterTakesTheGamesRouteRoundTheGamesWall(Context context) {
    Match match = Hunting(context, Wall, (from, to, radius, corners) => {
      if (from.X > 400) corners.Add(new Vec3(380, 400, 0));
      corners.Add(to);
    });
    double widest = 0;
    WalkUntilItStrikes(match, body => widest = Math.Max(widest, body.Position.Y));
    Expect.That(widest > 200, $"a detour past the wall's end, got {widest}");
  }

  public static void AFactAndATaskDriveABrainAndRollBack(Context context) {
    double[] light = { 1, 0.5 };
    Match match = InTheCrypt(context, light);
    match.Step(5);
    Expect.Equal("rest", match.Named("bat").State);
    light[1] = 0.7;
    match.Step(3);
    Snapshot snapshot = match.Save();
    match.Step(10);
    match.Restore(snapshot);
    GC.Collect();  // nothing but the context holds the delegates
    match.Step();
    Expect.Equal(4 * 2.0, match.GetDecision(0).Yaw);
    Expect.Equal(new Vec2(0, 0.5), match.GetDecision(0).Move);
    Expect.Equal(true, match.GetAction(0, 0).Pressed);
  }

  public static void AnExceptionFromAnyCallbackComesOutOfStep(Context context) {
    var thrown = new FormatException("mine");
    Action fail = () => { throw thrown; };
    context.Register(new HostFact {
      Name = "broken", IsFlag = true, Read = (now, subject) => { throw thrown; }
    });
    context.Register(new HostTask { Name = "stumble", Run = (now, parameters, state) => { throw thrown; } });
    Func<string, Match> withState = state =>
        context.ParseScenario(Hunt + "  monster: {states: {move: " + state + "}}", "hunt").CreateMatch();
    Match[] matches = {
      Hunting(context, Meddling(fail)), Hunting(context, Wall, (from, to, radius, corners) => fail()),
      withState("{transitions: [{to: attack, when: broken}]}"), withState("{do: [stumble]}")
    };
    foreach (Match match in matches) {
      Snapshot start = match.Save();
      var failure = Expect.Throws<InfinityException>(() => match.Step(60));
      Expect.Equal(Status.Failed, failure.Status);
      Expect.Equal<Exception>(thrown, failure.InnerException);
      match.Restore(start);  // refused if the exception had torn through the library's call
    }
  }

  public static void ACallbackCannotUseItsContextButMayStepAnother(Context context) {
    using (var other = new Context()) {
      Match inner = InTheCrypt(other, new double[] { 1, 1 }), outer = null;
      outer = Hunting(context, Meddling(() => {
        Expect.Refused(Status.BadState, "callback", outer.Step);
        inner.Step();
      }));
      WalkUntilItStrikes(outer, body => {});
      Expect.Equal("panic", inner.Named("bat").State);
    }
  }

  public static void DisposingOfTheContextInACallbackWaitsForTheStep(Context context) {
    Match match = Hunting(context, Meddling(context.Dispose));
    Expect.Throws<ObjectDisposedException>(() => WalkUntilItStrikes(match, body => {}));
  }

  public static void AFrameLeavesNoGarbage(Context context) {
    int traces = 0, events = 0;
    Match[] matches = {
      InTheCrypt(context, new double[] { 1, 1 }), Hunting(context, Meddling(() => ++traces))
    };
    var pacer = new Pacer(60);
    Action frame = () => {
      matches[1].Report("monster", new Body { Position = new Vec3(800, 0, 0), Yaw = 180, Health = 100 });
      matches[1].Report("monster", "strike", new ActionState { Ready = true });
      matches[0].SetIntent("bat", new Intent { Press = strike });
      pacer.Advance(0.01);
      foreach (Match match in matches) {
        match.Step(2);
        UnityAxes.PointToUnity(match.Named("player").Position);
        match.GetDecision(0);
        match.GetAction(0, 0);
      }
      matches[0].Damage("player", "bat", 0.01);
      matches[0].Step();
      for (int i = 0; i < matches[0].Info.EventCount; ++i, ++events) matches[0].GetEvent(i);
    };
    for (int i = 0; i < 60; ++i) frame();  // a name costs one string, the first time that it is read
    traces = events = 0;
    long before = GC.GetAllocatedBytesForCurrentThread();
    for (int i = 0; i < 200; ++i) frame();
    Expect.Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
    Expect.That(traces > 0 && events > 0, "traces and events among what was measured");
    GC.KeepAlive(new byte[100]);
    Expect.That(GC.GetAllocatedBytesForCurrentThread() > before, "the counter to notice an allocation");
  }
}

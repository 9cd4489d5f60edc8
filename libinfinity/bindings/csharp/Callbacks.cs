// IL2CPP can hand native code only static methods that carry MonoPInvokeCallback, so these four stand in for
// all of a game's delegates. None lets an exception out: it would unwind through the library's frames.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
#if UNITY_5_3_OR_NEWER
using AOT;
#endif

namespace Infinity.Native {

#if !UNITY_5_3_OR_NEWER
[AttributeUsage(AttributeTargets.Method)]
sealed class MonoPInvokeCallbackAttribute : Attribute {
  public MonoPInvokeCallbackAttribute(Type signature) {}
}
#endif

/// <summary>A task with the arrays that each of its calls borrows.</summary>
struct RegisteredTask {
  public TaskCallback Run;
  public double[] Parameters, State;
}

static unsafe class Callbacks {
  [UnmanagedFunctionPointer(Api.Cdecl)]
  delegate int TraceFn(IntPtr user, Vec3* from, Vec3* to, inf_hit* hit);
  [UnmanagedFunctionPointer(Api.Cdecl)]
  delegate int RouteFn(IntPtr user, Vec3* from, Vec3* to, double radius, Vec3* corners, int capacity);
  [UnmanagedFunctionPointer(Api.Cdecl)]
  delegate double FactFn(IntPtr index, inf_situation* now, int subject);
  [UnmanagedFunctionPointer(Api.Cdecl)]
  delegate void TaskFn(IntPtr index, inf_situation* now, IntPtr parameters, IntPtr state,
                       inf_steering* steering);

  /// <summary>The library calls back only while it steps, and on the thread that steps.</summary>
  [ThreadStatic] public static Match Stepping;

  // A function pointer lasts only as long as its delegate.
  static readonly List<object> keptAlive = new List<object>();

  public static readonly IntPtr Trace = PointerTo<TraceFn>(OnTrace);
  public static readonly IntPtr Route = PointerTo<RouteFn>(OnRoute);
  public static readonly IntPtr Fact = PointerTo<FactFn>(OnFact);
  public static readonly IntPtr Task = PointerTo<TaskFn>(OnTask);

  static IntPtr PointerTo<T>(T callback) {
    keptAlive.Add(callback);
    return Marshal.GetFunctionPointerForDelegate(callback);
  }

  [MonoPInvokeCallback(typeof(TraceFn))]
  static int OnTrace(IntPtr user, Vec3* from, Vec3* to, inf_hit* hit) {
    Match match = Stepping;
    if (match.Failure != null) return 0;
    try {
      Hit found;
      if (!match.Options.Trace(*from, *to, out found)) return 0;
      *hit = new inf_hit { fraction = found.Fraction, normal = found.Normal };
      return 1;
    } catch (Exception exception) {
      match.Failure = exception;
      return 0;
    }
  }

  [MonoPInvokeCallback(typeof(RouteFn))]
  static int OnRoute(IntPtr user, Vec3* from, Vec3* to, double radius, Vec3* corners, int capacity) {
    Match match = Stepping;
    if (match.Failure != null) return 0;
    try {
      match.Corners.Clear();
      match.Options.Route(*from, *to, radius, match.Corners);
      int count = Math.Min(match.Corners.Count, capacity);
      for (int i = 0; i < count; ++i) corners[i] = match.Corners[i];
      return count;
    } catch (Exception exception) {
      match.Failure = exception;
      return 0;
    }
  }

  [MonoPInvokeCallback(typeof(FactFn))]
  static double OnFact(IntPtr index, inf_situation* now, int subject) {
    Match match = Stepping;
    if (match.Failure != null) return double.NaN;
    try {
      return match.Context.Facts[(int)index](new Situation(match, now), subject);
    } catch (Exception exception) {
      match.Failure = exception;
      return double.NaN;
    }
  }

  [MonoPInvokeCallback(typeof(TaskFn))]
  static void OnTask(IntPtr index, inf_situation* now, IntPtr parameters, IntPtr state,
                     inf_steering* steering) {
    Match match = Stepping;
    if (match.Failure != null) return;
    try {
      RegisteredTask task = match.Context.Tasks[(int)index];
      if (task.Parameters.Length > 0) Marshal.Copy(parameters, task.Parameters, 0, task.Parameters.Length);
      if (task.State.Length > 0) Marshal.Copy(state, task.State, 0, task.State.Length);
      Steering wanted = task.Run(new Situation(match, now), task.Parameters, task.State);
      if (task.State.Length > 0) Marshal.Copy(task.State, 0, state, task.State.Length);
      Write(wanted, match.Context.Handle, steering);
    } catch (Exception exception) {
      match.Failure = exception;
    }
  }

  static void Write(Steering wanted, ContextHandle context, inf_steering* steering) {
    steering->press = context.BeginCall().Text(wanted.Press);
    steering->aim = wanted.Aim;
    steering->has_go_to = wanted.GoTo.HasValue ? 1 : 0;
    steering->go_to = wanted.GoTo.GetValueOrDefault();
    steering->has_move = wanted.Move.HasValue ? 1 : 0;
    steering->move = wanted.Move.GetValueOrDefault();
    steering->arrived = wanted.Arrived ? 1 : 0;
    steering->has_yaw = wanted.Yaw.HasValue ? 1 : 0;
    steering->yaw = wanted.Yaw.GetValueOrDefault();
    steering->displacement = wanted.Displacement;
  }
}

}

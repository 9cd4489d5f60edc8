// The C compiler judges whether the wrapper's declarations agree with infinity.h.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

using Infinity;

static class HeaderTests {
  const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
  static readonly Assembly wrapper = typeof(Context).Assembly;

  static readonly Dictionary<Type, string> cTypes = new Dictionary<Type, string> {
    { typeof(int), "int32_t" }, { typeof(uint), "uint32_t" }, { typeof(long), "int64_t" },
    { typeof(ulong), "uint64_t" }, { typeof(double), "double" }, { typeof(Vec2), "inf_vec2" },
    { typeof(Vec3), "inf_vec3" }
  };

  public static void EveryFieldHasTheHeadersOffsetAndType(Context context) {
    Type[] structs = wrapper.GetTypes().Where(type => type.Name.StartsWith("inf_")).ToArray();
    Expect.That(structs.Length > 0, "structs to check");
    HoldInC(structs.Concat(new[] { typeof(Vec2), typeof(Vec3) }).SelectMany(Layout));
  }

  public static void EveryEnumHasTheHeadersNumbers(Context context) =>
      HoldInC(Numbers<Status>("INF").Concat(Numbers<EventKind>("INF_EVENT"))
                  .Concat(Numbers<Unit>("INF_UNIT")).Concat(Numbers<KitKind>("INF_KIT"))
                  .Concat(Numbers<ObjectKind>("INF_OBJECT")));

  public static void EveryFunctionIsExported(Context context) =>
      Marshal.PrelinkAll(wrapper.GetType("Infinity.Native.Api", true));

  public static void NativeCodeCallsOnlyStaticMethodsMarkedForIl2cpp(Context context) {
    FieldInfo kept = wrapper.GetType("Infinity.Native.Callbacks", true).GetField("keptAlive", Statics);
    Delegate[] callbacks = ((List<object>)kept.GetValue(null)).Cast<Delegate>().ToArray();
    Expect.Equal(4, callbacks.Length);
    foreach (Delegate callback in callbacks) {
      CustomAttributeData mark = callback.Method.GetCustomAttributesData().Single();
      Expect.That(callback.Method.IsStatic, "a static method");
      Expect.Equal("MonoPInvokeCallbackAttribute", mark.AttributeType.Name);
      Expect.Equal<object>(callback.GetType(), mark.ConstructorArguments[0].Value);
    }
  }

  static IEnumerable<string> Layout(Type type) {
    string name = cTypes.ContainsKey(type) ? cTypes[type] : type.Name;
    yield return $"sizeof({name}) == {Marshal.SizeOf(type)}";
    foreach (FieldInfo field in type.GetFields()) {
      string member = field.Name.ToLowerInvariant();
      string value = $"(({name}*)0)->{member}";
      yield return $"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}";
      yield return cTypes.ContainsKey(field.FieldType)
          ? $"_Generic({value}, {cTypes[field.FieldType]}: 1, default: 0)"
          : $"sizeof(&*{value}) == {IntPtr.Size}";
    }
  }

  static IEnumerable<string> Numbers<T>(string prefix) =>
      from object value in Enum.GetValues(typeof(T))
      let name = Regex.Replace(value.ToString(), "[A-Z]", "_$0").ToUpperInvariant()
      select $"{prefix}{name} == {(int)value}";

  static void HoldInC(IEnumerable<string> claims) {
    string asserts = string.Concat(claims.Select(claim => $"_Static_assert({claim}, \"{claim}\");\n"));
    Program.Output("cc", "-std=c11 -fsyntax-only -I libinfinity/include -x c -",
                   "#include <infinity/infinity.h>\n" + asserts);
  }
}

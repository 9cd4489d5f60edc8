// The two types of Unity's that the wrapper names, so that its Unity branches can at least be compiled.

namespace UnityEngine {

public struct Vector3 {
  public float x, y, z;

  public Vector3(float x, float y, float z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

}

namespace AOT {

public class MonoPInvokeCallbackAttribute : System.Attribute {
  public MonoPInvokeCallbackAttribute(System.Type type) {}
}

}

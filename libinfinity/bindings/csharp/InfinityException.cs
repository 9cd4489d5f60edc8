using System;

namespace Infinity {

/// <summary>Why a call was refused. infinity.h describes each.</summary>
public enum Status { Ok, BadArgument, BadHandle, BadName, BadData, BadState, NoMemory, Failed }

/// <summary>A refused call. Unless the status is NoMemory or Failed, it changed nothing.</summary>
public sealed class InfinityException : Exception {
  public Status Status { get; }

  internal InfinityException(Status status, string message, Exception cause = null) : base(message, cause) {
    Status = status;
  }
}

}

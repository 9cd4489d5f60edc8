#ifndef INFINITY_EXPORT_H
#define INFINITY_EXPORT_H

/* Marks the functions and classes that the shared library exports. All else in it is hidden. */
#if defined(_WIN32) && defined(INFINITY_EXPORTS)
#define INFINITY_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define INFINITY_API __attribute__((visibility("default")))
#else
#define INFINITY_API
#endif

#endif

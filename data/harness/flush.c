/* Built into a C or C++ program that is watched, so that what it has printed outlives a crash. */
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

__attribute__ ((constructor)) static void
gridwalk_flush_every_line (void)
{
#ifdef __cplusplus
  static std::ios_base::Init streams;

  std::cout << std::unitbuf;
#endif
#ifdef _WIN32 /* which cannot buffer by lines */
  (void) setvbuf (stdout, NULL, _IONBF, 0);
#else
  (void) setvbuf (stdout, NULL, _IOLBF, BUFSIZ);
#endif
}

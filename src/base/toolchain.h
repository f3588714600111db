/* The compilers and interpreters of this system. Each system has its own toolchain.c. */
#pragma once

#include "base/base.h"

/* Words of the commands in judge/language.c. On Windows a program's own file sets the size of its
 * stack, so C is linked with a large one and JavaScript is started on a thread that has one. The
 * linker cannot open a path with Hangul, so the compiler's files stay in the current folder. */
#ifdef G_OS_WIN32
#define GW_COMPILER_OPTIONS                                                                        \
  "-save-temps -static -Wl,--stack,536870912 -Dgetchar_unlocked=getchar -Dputchar_unlocked=putchar "
#define GW_NODE_OPTIONS "LAUNCHER "
#else
#define GW_COMPILER_OPTIONS ""
#define GW_NODE_OPTIONS "--stack-size=65536 "
#endif

/* The path of the program called @name, or NULL. */
char *gw_toolchain_find (const char *name);

/* A sentence on how to get @name: python3, gcc, g++, javac or node. */
char *gw_toolchain_advise (const char *name);

/* The words of a command as it is typed on this system. No shell sees them. */
GStrv gw_toolchain_split_command (const char *command, GError **error);

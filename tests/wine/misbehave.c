/* Usage: misbehave HOW [ARGUMENT...]. A Windows program for a check to deal with. */
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define SHORT_WHILE 1500 /* milliseconds, which the clock allows any run */
#define BLOCK (16 << 20)

int
main (int argc, char **argv)
{
  const char *how = argv[1];

  if (strcmp (how, "echo") == 0)
    for (int i = 2; i < argc; i++)
      printf ("<%s>", argv[i]);
  if (strcmp (how, "crash") == 0)
    RaiseException (STATUS_ACCESS_VIOLATION, 0, 0, NULL);
  if (strcmp (how, "fail") == 0)
    return -1;
  if (strcmp (how, "breed") == 0 || strcmp (how, "orphan") == 0)
    _spawnl (_P_NOWAIT, argv[0], "misbehave", "sleep", NULL);
  if (strcmp (how, "breed") == 0 || strcmp (how, "sleep") == 0)
    Sleep (INFINITE);
  if (strcmp (how, "nap") == 0)
    Sleep (SHORT_WHILE);
  for (DWORD start = GetTickCount (); strcmp (how, "work") == 0;)
    if (GetTickCount () - start > SHORT_WHILE)
      break;
  while (strcmp (how, "spin") == 0)
    GetTickCount ();
  while (strcmp (how, "flood") == 0)
    printf ("%10000d", 1);
  /* Twice the limit, so that a limit which does not hold harms nobody. */
  for (int i = 0; strcmp (how, "hoard") == 0 && i < 128; i++) {
    memset (VirtualAlloc (NULL, BLOCK, MEM_COMMIT, PAGE_READWRITE), 1, BLOCK);
    Sleep (5);
  }
  return 0;
}

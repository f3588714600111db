/* Windows' own header, and the UTF-16 that its calls take. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/base.h"

/* Both give a new string, or NULL for NULL and for broken text. */
static inline wchar_t *
gw_widen (const char *text)
{
  return text != NULL ? g_utf8_to_utf16 (text, -1, NULL, NULL, NULL) : NULL;
}

static inline char *
gw_narrow (const wchar_t *text)
{
  return text != NULL ? g_utf16_to_utf8 (text, -1, NULL, NULL, NULL) : NULL;
}

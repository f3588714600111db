/* The libFuzzer target for the format that READER names. */
#include "base/words.h"
#include "fuzz/attempt.h"

#ifndef READER
#define READER "detect"
#endif

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* A header may declare millions of towers, and making them would take all the fuzzer's time. */
static gboolean
has_large_count (const guint8 *data, size_t size)
{
  gsize n_digits = 0;

  for (gsize i = 0; i <= size; i++) {
    if (i < size && g_ascii_isdigit (data[i]))
      n_digits += n_digits > 0 || data[i] != '0';
    else if (n_digits >= 6 && n_digits <= 8)
      return TRUE;
    else
      n_digits = 0;
  }
  return FALSE;
}

/* The same goes for the empty screen of a GIF, or the rows that a compressed BMP skips. */
static gboolean
has_large_blank (const guint8 *data, size_t size)
{
  if (size > 10 && data[0] == 'G')
    return data[7] > 0 && data[9] > 0 && data[7] * data[9] < 1024;
  return size > 30 && data[0] == 'B' && (data[30] == 1 || data[30] == 2) &&
         (data[19] | data[20] | data[21] | data[23] | data[24] | data[25]) != 0;
}

/* GLib's own way to stop is a trap, on which libFuzzer keeps no input. */
static void
abort_on_warning (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_log_default_handler (domain, level, message, data);
  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
    abort ();
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_log_set_default_handler (abort_on_warning, NULL);
  if (gw_is_one_of (READER, strlen (READER), "picture|detect") && has_large_blank (data, size))
    return 0;
  if (!gw_is_one_of (READER, strlen (READER), "text|detect") || !has_large_count (data, size))
    gw_fuzz_attempt (READER, data, size);
  return 0;
}

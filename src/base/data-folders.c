#include "base/data-folders.h"

#include "base/system.h"

/* In a build folder, @built lies beside the program. @installed is relative to the prefix. */
static char *
find_folder (const char *built, const char *installed)
{
  g_autofree char *program = gw_system_dup_program_path ();

  if (program == NULL)
    return g_canonicalize_filename (installed, GW_PREFIX);

  g_autofree char *folder = g_path_get_dirname (program);
  g_autofree char *beside = g_build_filename (folder, built, NULL),
                  *prefix = g_build_filename (folder, GW_WAY_TO_PREFIX, NULL);

  return g_file_test (beside, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&beside)
                                                  : g_canonicalize_filename (installed, prefix);
}

char *
gw_dup_locale_folder (void)
{
  return find_folder ("po", GW_LOCALE_DIR);
}

char *
gw_dup_schema_folder (void)
{
  return find_folder ("data", GW_SCHEMA_DIR);
}

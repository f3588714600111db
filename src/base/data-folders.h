/* The programs find their data from where they are, so an installation can be moved. */
#pragma once

#include "base/base.h"

char *gw_dup_locale_folder (void);
char *gw_dup_schema_folder (void);

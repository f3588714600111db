/* A feeder's loads, as people read and type them. */
#pragma once

#include "base/words.h"
#include "model/network.h"

/* To four digits, unless it has more before the point: "2,055", "14.87", "0.0125". */
GwShortText gw_load_spell (double load);

typedef struct {
  const char *name; /* NULL if it is not known */
  double factor;    /* so many of it make one of the network's own */
} GwUnit;

/* The unit in which all loads of @network are shown: its own, or a smaller one if most would begin
 * with "0.0". O(1). */
GwUnit gw_network_choose_unit (const GwNetwork *network);

/* A load of @network in that unit, and with it: "2,055 kW". */
GwShortText gw_network_spell_load (const GwNetwork *network, double load);

/* The @heading of a column of loads, with the unit: "Load (kW)". It is never freed. */
const char *gw_network_head_loads (const GwNetwork *network, const char *heading);

/* A copy to edit, which is all zeroes if @network has no loads. */
double *gw_network_dup_loads (const GwNetwork *network);

/* Reads "12.5", "1,200" or, if the loads are in the @unit kW, "1.2 MW". @unit may be NULL. Fails,
 * saying why, for what is no number or could be either of two, as "1,2" could. */
gboolean gw_load_parse (const char *text, const char *unit, double *load, GError **error);

/* Whether @text can stand behind a number: a few characters, without digits or spaces. */
gboolean gw_unit_is_valid (const char *text);

/* Whether @name is that of a column or attribute of loads: "load", "Load (kW)", "P_kW", "부하".
 * *@unit receives the unit that it names, interned, or NULL. */
gboolean gw_name_is_of_load (const char *name, const char **unit);

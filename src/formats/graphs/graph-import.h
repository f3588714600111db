/* What the readers of other tools' graph files share. A reader hands over every attribute that it
 * meets, and this decides whether it is used, harmless or left. So one network means the same in
 * every format. */
#pragma once

#include "formats/graphs/attributes.h"
#include "formats/wires/wire-list.h"

typedef struct {
  double value;
  guint rating; /* of the name of the attribute that gave it; 0 if none did */
} GwEdgeLength;

typedef struct {
  GwSource *source;
  GwAttributes tower;  /* of the node that is being read */
  gboolean has_load;   /* its weight was called "load", which outranks "weight" */
  gboolean is_open;    /* the edge that is being read does not conduct */
  GwEdgeLength length; /* of that edge */

  /* Private. */
  GArray *wires, *traits;
  gboolean has_arrows;
  GHashTable *meanings; /* of the attributes' names */
  GError *load_error, *length_error;
  guint32 n_measured; /* edges that have one */
  gboolean has_ignored_lengths;
} GwImport;

GwImport gw_import_new (GwSource *source);
void gw_import_clear (GwImport *import);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwImport, gw_import_clear)

/* An attribute of the node that is being read. Returns FALSE for a load that is no number, whose
 * place gw_import_refuse_load () must then be told. */
gboolean gw_import_set_tower (GwImport *import, const char *name, const char *value);
void gw_import_refuse_load (GwImport *import, const char *value, const char *at);

/* Only the first unreadable load is reported, so only its place is worth finding. */
static inline gboolean
gw_import_has_refused (const GwImport *import)
{
  return import->load_error != NULL;
}

/* Gives that node's attributes to @tower, or forgets them. */
void gw_import_end_tower (GwImport *import, guint32 tower);
void gw_import_drop_tower (GwImport *import);

/* An attribute of the edge that is being read. Returns FALSE for the first length that cannot be
 * one, whose place gw_import_refuse_length () must then be told; finishing will fail there. */
gboolean gw_import_set_wire (GwImport *import, const char *name, const char *value);
void gw_import_refuse_length (GwImport *import, const char *at);

void gw_import_end_wire (GwImport *import, GwWire wire, gboolean is_arrow);

/* Adds the network in the source's builder as a case that was read from @text, and is ready for the
 * next graph of the file. Any case but the first stands aside. */
GwCase *gw_import_finish (GwImport *import, GwSpan text, const char *how, GError **error);

/* Both libcgraph and libxml2 take time that grows with the square of the number of attributes. */
#define GW_MAX_ATTRIBUTES 256

/* Says that the attribute at @at is past that limit, and returns FALSE. */
gboolean gw_source_refuse_attributes (const GwSource *source, const char *at, GError **error);

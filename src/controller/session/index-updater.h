/* Keeps the spatial index of an editor's network up to date, on a worker. */
#pragma once

#include "controller/session/editor.h"
#include "render/spatial-index.h"

#define GW_TYPE_INDEX_UPDATER (gw_index_updater_get_type ())
G_DECLARE_FINAL_TYPE (GwIndexUpdater, gw_index_updater, GW, INDEX_UPDATER, GObject)

GwIndexUpdater *gw_index_updater_new (GwEditor *editor);

/* The latest index, which may be of an older network; NULL if that was too small to need one. */
const GwSpatialIndex *gw_index_updater_get_index (GwIndexUpdater *self);

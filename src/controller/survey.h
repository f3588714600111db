/* Keeps the spatial index of an editor's network up to date, on a worker. */
#pragma once

#include "controller/editor.h"
#include "render/atlas.h"

#define GW_TYPE_SURVEY (gw_survey_get_type ())
G_DECLARE_FINAL_TYPE (GwSurvey, gw_survey, GW, SURVEY, GObject)

GwSurvey *gw_survey_new (GwEditor *editor);

/* The latest index, which may be of an older network; NULL if that was too small to need one. */
const GwAtlas *gw_survey_get_atlas (GwSurvey *self);

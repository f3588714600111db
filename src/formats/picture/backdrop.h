/* The picture as the maze's cells cover it, to be shown under them. */
#pragma once

#include "formats/case.h"
#include "formats/picture/reading.h"

void gw_case_set_backdrop (GwCase *one, const GwPixels *pixels, const GwPictureReading *reading);

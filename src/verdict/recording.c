#include "verdict/recording.h"

#include "base/text.h"

const bg_recorded *bg_recording_find(const bg_recording *recording, const char *row) {
    BG_EACH (recorded, recording->rows)
        if (bg_same(recorded->row.name, row)) return recorded;
    return NULL;
}

const bg_recording *bg_recordings_nearest(const bg_recordings *recordings, const char *card) {
    const bg_recording *nearest = &recordings->items[recordings->count - 1];
    BG_EACH (recording, *recordings)
        if (bg_same(recording->card, card)) nearest = recording;
    return nearest;
}

bool bg_recordings_gate_automatic(const bg_recordings *recordings, const char *row) {
    BG_EACH (recording, *recordings) {
        const bg_recorded *recorded = bg_recording_find(recording, row);
        if (recorded && recorded->row.automatic && recorded->row.gated) return true;
    }
    return false;
}

const bg_anchor *bg_anchor_for(const bg_anchors *anchors, const char *row, const char *card,
                               const bg_controls *controls) {
    const bg_anchor *of_kind = NULL;
    BG_EACH (anchor, *anchors) {
        if (!bg_same(anchor->row, row)) continue;
        if (bg_same(anchor->card, card)) return anchor;
        if (!of_kind && bg_controls_match(&anchor->controls, controls)) of_kind = anchor;
    }
    return of_kind;
}

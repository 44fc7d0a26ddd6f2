#include "verdict/recording.h"

#include "base/text.h"

const bg_recorded *bg_recording_find(const bg_recording *recording, const char *metric) {
    BG_EACH (recorded, recording->metrics)
        if (bg_same(recorded->metric.name, metric)) return recorded;
    return NULL;
}

const bg_recording *bg_recordings_nearest(const bg_recordings *recordings, const char *card) {
    const bg_recording *nearest = &recordings->items[recordings->count - 1];
    BG_EACH (recording, *recordings)
        if (bg_same(recording->card, card)) nearest = recording;
    return nearest;
}

bool bg_recordings_gate_automatic(const bg_recordings *recordings, const char *metric) {
    BG_EACH (recording, *recordings) {
        const bg_recorded *recorded = bg_recording_find(recording, metric);
        if (recorded && recorded->metric.automatic && recorded->metric.gated) return true;
    }
    return false;
}

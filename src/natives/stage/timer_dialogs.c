#include "natives/native.h"

TimerDialog *native_CreateTimerDialog(Stage *stage, OPTIONAL const Timer *timer) {
    TimerDialog *dialog = pool_add(&stage->boards.timer_dialogs);
    dialog->timer = timer ? timer->id : 0;
    dialog->speed = 1;
    return dialog;
}

void native_DestroyTimerDialog(Stage *stage, TimerDialog *dialog) { pool_remove(&stage->boards.timer_dialogs, dialog); }
void native_TimerDialogSetTitleColor(TimerDialog *dialog, Color color) { dialog->title_ink = ink_of(color); }
void native_TimerDialogSetTimeColor(TimerDialog *dialog, Color color) { dialog->time_ink = ink_of(color); }
void native_TimerDialogSetSpeed(TimerDialog *dialog, float speed) { dialog->speed = speed; }
void native_TimerDialogDisplay(TimerDialog *dialog, bool shown) { dialog->is_shown = shown; }
bool native_IsTimerDialogDisplayed(const TimerDialog *dialog) { return dialog->is_shown; }

void native_TimerDialogSetTitle(Script *script, TimerDialog *dialog, const char *title) {
    text_set(&dialog->title, script_shown_text(script, title));
}

void native_TimerDialogSetRealTimeRemaining(Stage *stage, TimerDialog *dialog, float seconds) {
    dialog->timer = 0;
    dialog->countdown = interval_of(stage_now(stage), seconds);
}

globals
    sound speech
    boolean waited = false
endglobals

function NewSound takes boolean looping, integer milliseconds returns sound
    local sound s = CreateSound("speech.wav", looping, false, false, 10, 10, "")
    call SetSoundDuration(s, milliseconds)
    return s
endfunction

function test_a_sound_plays_for_its_declared_duration takes nothing returns nothing
    local sound once = NewSound(false, 1000)
    local sound looped = NewSound(true, 1000)
    call TestAssert(not GetSoundIsPlaying(once), "not started")
    call StartSound(once)
    call StartSound(looped)
    call TestWait(0.5)
    call TestReload()
    call TestAssert(GetSoundIsPlaying(once), "half way")
    call TestWait(0.6)
    call TestAssert(not GetSoundIsPlaying(once) and GetSoundIsPlaying(looped), "only the loop goes on")
    call StopSound(looped, false, false)
    call TestAssert(not GetSoundIsPlaying(looped), "stopped")
    call TestAssertInt(GetSoundFileDuration("SPEECH.wav"), 1000, "by file")
endfunction

function test_a_killed_sound_finishes_first takes nothing returns nothing
    set speech = NewSound(false, 3000)
    call StartSound(speech)
    call KillSoundWhenDone(speech)
    call TestWait(2.5)
    call TestAssertInt(GetSoundDuration(speech), 3000, "still there")
    call TestWait(2)
    call TestAssertInt(GetSoundDuration(speech), 0, "gone")
endfunction

function AwaitSpeech takes nothing returns nothing
    call TriggerWaitForSound(speech, 1)
    set waited = true
endfunction

function test_a_wait_covers_what_is_left_of_a_sound_less_its_offset takes nothing returns nothing
    set speech = NewSound(false, 5000)
    call StartSound(speech)
    call TestWait(2)
    call ExecuteFunc("AwaitSpeech")
    call TestWait(1.9)
    call TestAssert(not waited, "too soon")
    call TestWait(0.4)
    call TestAssert(waited, "a second before the end")
endfunction

function test_a_wait_for_a_sound_started_elsewhere_lasts_its_duration takes nothing returns nothing
    set speech = NewSound(false, 3000)
    call ExecuteFunc("AwaitSpeech")
    call TestWait(1.9)
    call TestAssert(not waited, "too soon")
    call TestWait(0.4)
    call TestAssert(waited, "over")
endfunction

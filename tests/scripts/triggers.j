// Triggers, threads, timers and the events that need no units.
globals
    string trail = ""
    integer count = 0
    real watched = 0
    timer clock = null
    trigger inner = null
endglobals

function Note takes string s returns nothing
    set trail = trail + s
endfunction

function Yes takes nothing returns boolean
    call Note("y")
    return true
endfunction

function No takes nothing returns boolean
    call Note("n")
    return false
endfunction

function Crash takes nothing returns boolean
    return 1 / count == 0
endfunction

function Count takes nothing returns nothing
    set count = count + 1
endfunction

function Slow takes nothing returns nothing
    call Note("<")
    call TriggerSleepAction(1)
    call Note(">")
endfunction

function Quick takes nothing returns nothing
    call Note("q")
endfunction

function Acting takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function test_every_condition_runs_and_a_dead_one_is_false takes nothing returns nothing
    local trigger t = CreateTrigger()
    local triggercondition no = TriggerAddCondition(t, Condition(function No))
    call TriggerAddCondition(t, Condition(function Yes))
    call TestAssert(not TriggerEvaluate(t), "one says no")
    call TestAssertString(trail, "ny", "both ran")
    call TriggerRemoveCondition(t, no)
    call TestAssert(TriggerEvaluate(t), "without it")
    call TriggerAddCondition(t, Condition(function Crash))
    call TestAssert(not TriggerEvaluate(t), "a crashed condition")
    call TestAssertInt(GetTriggerEvalCount(t), 3, "evaluations")
endfunction

function test_boolean_expressions_stop_early takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TestAssert(Condition(function Yes) == Filter(function Yes), "one handle for a function")
    call TriggerAddCondition(t, Or(And(Filter(function No), Filter(function Yes)), Not(Filter(function No))))
    call TestAssert(TriggerEvaluate(t), "result")
    call TestAssertString(trail, "nn", "what ran")
endfunction

function test_an_action_waits_for_the_one_before_across_a_reload takes nothing returns nothing
    local trigger t = Acting(function Slow)
    call TriggerAddAction(t, function Quick)
    call TriggerExecute(t)
    call TestReload()
    call TestWait(1)
    call TestAssertString(trail, "<", "a sleep of 1 lasts 1.1")
    call TestWait(0.1)
    call TestAssertString(trail, "<>q", "order")
endfunction

function Outer takes nothing returns nothing
    call TriggerExecuteWait(inner)
    call Note("o")
endfunction

function test_execute_wait_waits_only_when_marked takes nothing returns nothing
    local trigger t = Acting(function Outer)
    set inner = Acting(function Slow)
    call TriggerExecute(t)
    call TestWait(2)
    call TriggerWaitOnSleeps(t, true)
    call TriggerExecute(t)
    call TestWait(2)
    call TestAssertString(trail, "<o><>o", "order")
endfunction

function test_sleeping_ends_a_timer_callback takes nothing returns nothing
    call TimerStart(CreateTimer(), 0, false, function Slow)
    call ExecuteFunc("NoSuchFunction")
    call TestWait(3)
    call TestAssertString(trail, "<", "trail")
endfunction

function test_sleeps_go_on_in_a_pause_and_timers_do_not takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.5, false, function Count)
    call PauseGame(true)
    call ExecuteFunc("Slow")
    call TestWait(2)
    call TestAssertString(trail + I2S(count), "<>0", "paused")
    call PauseGame(false)
    call TestWait(0.5)
    call TestAssertInt(count, 1, "afterwards")
endfunction

function test_a_slow_game_shortens_sleeps takes nothing returns nothing
    call SetGameSpeed(MAP_SPEED_SLOWEST)
    call ExecuteFunc("Slow")
    call TestWait(0.7)
    call TestAssertString(trail, "<>", "after 0.66 game seconds")
endfunction

function NoteTime takes nothing returns nothing
    call Note(R2S(TimerGetElapsed(clock)) + " ")
endfunction

function test_timers_fire_by_expiry_and_see_it_as_the_time takes nothing returns nothing
    set clock = CreateTimer()
    call TimerStart(clock, 10, false, null)
    call TimerStart(CreateTimer(), 0.511, false, function NoteTime)
    call TimerStart(CreateTimer(), 0.503, false, function NoteTime)
    call TimerStart(CreateTimer(), 0.503, false, function Quick)
    call TestWait(1)
    call TestAssertString(trail, "0.503 q0.511 ", "order")
endfunction

function test_a_paused_timer_keeps_its_rest_and_stops_repeating takes nothing returns nothing
    local timer t = CreateTimer()
    call TimerStart(t, 2, true, function Count)
    call TestWait(0.5)
    call PauseTimer(t)
    call TestWait(5)
    call TestAssertReal(TimerGetRemaining(t), 1.5, 0.001, "remaining")
    call ResumeTimer(t)
    call TestWait(10)
    call TestAssertInt(count, 1, "firings")
endfunction

function DestroySelf takes nothing returns nothing
    call Count()
    call DestroyTimer(GetExpiredTimer())
    call DestroyTrigger(GetTriggeringTrigger())
endfunction

function test_timers_and_triggers_may_destroy_themselves takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.1, true, function DestroySelf)
    call TriggerRegisterTimerEvent(Acting(function DestroySelf), 0.1, true)
    call TestWait(1)
    call TestAssertInt(count, 2, "one firing each")
endfunction

function test_a_periodic_trigger_is_capped_and_can_be_disabled takes nothing returns nothing
    local trigger t = Acting(function Count)
    call TriggerRegisterTimerEvent(t, 0, true)
    call TestWait(1)
    call DisableTrigger(t)
    call TestWait(1)
    call TestAssertInt(count, 100, "firings")
endfunction

function test_variable_event takes nothing returns nothing
    call TriggerRegisterVariableEvent(Acting(function Count), "watched", EQUAL, 1)
    call TestReload()
    set watched = 1
    set watched = 1
    set watched = 0
    set watched = 1
    call TestAssertInt(count, 2, "changes to the value")
endfunction

function NoteChat takes nothing returns nothing
    call Note(GetEventPlayerChatString() + "/" + GetEventPlayerChatStringMatched() + ";")
endfunction

function test_chat_arrives_in_the_next_step takes nothing returns nothing
    call TriggerRegisterPlayerChatEvent(Acting(function NoteChat), Player(0), "-go", false)
    call TriggerRegisterPlayerChatEvent(Acting(function NoteChat), Player(0), "-go", true)
    call TestChat(Player(0), "-go north")
    call TestChat(Player(1), "-go")
    call TestAssertString(trail, "", "at once")
    call TestWait(0)
    call TestAssertString(trail, "-go north/-go;", "a step later")
endfunction

function MakeGarbage takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i == 20000
        call I2S(i)
        set i = i + 1
    endloop
endfunction

function NoteChatAfterGarbage takes nothing returns nothing
    set watched = 1
    call MakeGarbage()
    call NoteChat()
endfunction

function test_chat_and_hashtables_keep_their_strings_through_a_collection takes nothing returns nothing
    local hashtable table = InitHashtable()
    call SaveStr(table, 1, 2, "a" + I2S(-7))
    call TriggerRegisterVariableEvent(Acting(function MakeGarbage), "watched", EQUAL, 1)
    call TriggerRegisterPlayerChatEvent(Acting(function NoteChatAfterGarbage), Player(0), "-" + "x", false)
    call TestChat(Player(0), "-" + "x" + I2S(-1))
    call TestWait(0)
    call TestAssertString(trail + LoadStr(table, 1, 2), "-x-1/-x;a-7", "all three")
endfunction

function test_the_clock_runs_and_fires_at_the_hour takes nothing returns nothing
    call TriggerRegisterGameStateEvent(Acting(function Count), GAME_STATE_TIME_OF_DAY, EQUAL, 13)
    call TestWait(30)
    call TestAssertReal(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 13.5, 0.001, "an hour is 20 s")
    call TestAssertInt(count, 1, "firings")
    call SuspendTimeOfDay(true)
    call TestWait(30)
    call TestAssertReal(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 13.5, 0.001, "suspended")
endfunction

function test_player_events takes nothing returns nothing
    local trigger t = Acting(function Count)
    call TriggerRegisterPlayerStateEvent(t, Player(0), PLAYER_STATE_RESOURCE_GOLD, GREATER_THAN, 100)
    call TriggerRegisterPlayerAllianceChange(t, Player(0), ALLIANCE_PASSIVE)
    call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_DEFEAT)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 100)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_XP, true)
    call TestAssertInt(count, 0, "none yet")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 101)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call RemovePlayer(Player(0), PLAYER_GAME_RESULT_DEFEAT)
    call TestAssertInt(count, 3, "all three")
    call TestAssert(IsPlayerAlly(Player(0), Player(1)) and IsPlayerEnemy(Player(1), Player(0)), "alliance is one-way")
    call TestAssertString(TestOutcome(Player(0)), "defeat", "outcome")
endfunction

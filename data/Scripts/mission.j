// For a mission of one user, Player(0): scenes, hints, quests, and a hero who goes on to the next. Needs basics.j.
globals
    constant real HINT_REPEAT_SECONDS = 20
    constant real SCENE_FADE_SECONDS = 0.4

    trigger mission_skip = null
    boolean mission_isSkipped = false
    timer mission_reminder = null
    string mission_hint = ""
    effect mission_marker = null
    real mission_markerX = 0
    real mission_markerY = 0
    hashtable mission_titles = null
endglobals

function User takes nothing returns player
    return Player(0)
endfunction

function ByDifficulty takes integer easy, integer normal, integer hard returns integer
    if GetGameDifficulty() == MAP_DIFFICULTY_EASY then
        return easy
    elseif GetGameDifficulty() == MAP_DIFFICULTY_NORMAL then
        return normal
    endif
    return hard
endfunction

function NameOf takes unit who returns string
    if IsUnitType(who, UNIT_TYPE_HERO) then
        return GetHeroProperName(who)
    endif
    return GetUnitName(who)
endfunction

// In a thread of its own, which may wait, once the game has begun.
function StartThreadOf takes code action returns nothing
    local trigger start = CreateTrigger()
    call TriggerRegisterTimerEvent(start, 0, false)
    call TriggerAddAction(start, action)
endfunction

// Whether any living unit of the user's is within so many tiles.
function UserIsNear takes real column, real row, real tiles returns boolean
    local group near = CreateGroup()
    local unit each
    call GroupEnumUnitsInRange(near, TileX(column), TileY(row), tiles * TILE, null)
    loop
        set each = FirstOfGroup(near)
        exitwhen each == null or (GetOwningPlayer(each) == User() and IsAlive(each))
        call GroupRemoveUnit(near, each)
    endloop
    call DestroyGroup(near)
    return each != null
endfunction

function mission_Skip takes nothing returns nothing
    set mission_isSkipped = true
endfunction

// Escape skips a scene: its waits, looks and lines then do nothing, and the rest of its code runs at once.
function BeginScene takes nothing returns nothing
    if mission_skip == null then
        set mission_skip = CreateTrigger()
        call TriggerRegisterPlayerEvent(mission_skip, User(), EVENT_PLAYER_END_CINEMATIC)
        call TriggerAddAction(mission_skip, function mission_Skip)
    endif
    set mission_isSkipped = false
    call ClearTextMessages()
    call ShowInterface(false, SCENE_FADE_SECONDS)
    call EnableUserControl(false)
    call FogEnable(false)
    call FogMaskEnable(false)
    call DisplayTimedTextToPlayer(User(), 0, 0, 5, "Press " + Gold("Escape") + " to skip.")
endfunction

function SceneWait takes real seconds returns nothing
    local timer clock = CreateTimer()
    call TimerStart(clock, seconds, false, null)
    loop
        exitwhen mission_isSkipped or TimerGetRemaining(clock) <= 0
        call TriggerSleepAction(0.1)
    endloop
    call DestroyTimer(clock)
endfunction

function SceneLook takes real column, real row, real seconds returns nothing
    if not mission_isSkipped then
        call PanCameraToTimed(TileX(column), TileY(row), seconds)
    endif
endfunction

// Waits as long as the line takes to read.
function SceneSay takes unit speaker, string text returns nothing
    local real seconds = 2 + StringLength(text) / 20.0
    if not mission_isSkipped then
        call SetCinematicScene(GetUnitTypeId(speaker), GetPlayerColor(GetOwningPlayer(speaker)), NameOf(speaker), text, seconds, seconds - 1)
        call SceneWait(seconds)
    endif
endfunction

// Hands the game back, looking at a unit. The lie of the land stays known, so that the player can find the way.
function EndScene takes unit focus returns nothing
    call EndCinematicScene()
    call ClearTextMessages()
    call FogEnable(true)
    call ResetToGameCamera(0)
    call PanCameraToTimed(GetUnitX(focus), GetUnitY(focus), 0)
    call ShowInterface(true, SCENE_FADE_SECONDS)
    call EnableUserControl(true)
endfunction

// A line outside a scene.
function Say takes unit speaker, string text returns nothing
    call Announce(Gold(NameOf(speaker) + ": ") + text)
endfunction

function mission_Remind takes nothing returns nothing
    if mission_hint != "" then
        call DisplayTimedTextToPlayer(User(), 0, 0, HINT_REPEAT_SECONDS - 1, "|cff80d0ffHint:|r " + mission_hint)
    endif
    if mission_marker != null then
        call PingMinimap(mission_markerX, mission_markerY, 4)
    endif
endfunction

// Clears the screen, and stays on it until the next hint. "" shows none.
function Hint takes string text returns nothing
    if mission_reminder == null then
        set mission_reminder = CreateTimer()
    endif
    set mission_hint = text
    call ClearTextMessages()
    call mission_Remind()
    call TimerStart(mission_reminder, HINT_REPEAT_SECONDS, true, function mission_Remind)
endfunction

// Lifts the fog for good.
function Reveal takes real column, real row, real tiles returns nothing
    call FogModifierStart(CreateFogModifierRadius(User(), FOG_OF_WAR_VISIBLE, TileX(column), TileY(row), tiles * TILE, true, false))
endfunction

function ClearMarker takes nothing returns nothing
    call DestroyEffect(mission_marker)
    set mission_marker = null
endfunction

// Shows where to go: a ring on the ground, which the fog does not hide, and a ping on the minimap.
function Mark takes real column, real row returns nothing
    call ClearMarker()
    set mission_markerX = TileX(column)
    set mission_markerY = TileY(row)
    set mission_marker = AddSpecialEffect("Art\\LargeGoldCircle.mdl", mission_markerX, mission_markerY)
    call Reveal(column, row, 3)
    call PingMinimap(mission_markerX, mission_markerY, 4)
endfunction

function AddQuest takes boolean isRequired, string title, string description returns quest
    local quest added = CreateQuest()
    if mission_titles == null then
        set mission_titles = InitHashtable()
    endif
    call SaveStr(mission_titles, GetHandleId(added), 0, title)
    call QuestSetTitle(added, title)
    call QuestSetDescription(added, description)
    call QuestSetRequired(added, isRequired)
    call FlashQuestDialogButton()
    if isRequired then
        call Announce(Gold("Quest: ") + title)
    else
        call Announce(Gold("Optional quest: ") + title)
    endif
    return added
endfunction

function IsQuestOpen takes quest which returns boolean
    return which != null and not IsQuestCompleted(which) and not IsQuestFailed(which)
endfunction

function CompleteQuest takes quest which returns nothing
    if IsQuestOpen(which) then
        call QuestSetCompleted(which, true)
        call Announce("|cff6ee06aQuest done:|r " + LoadStr(mission_titles, GetHandleId(which), 0))
    endif
endfunction

function FailQuest takes quest which returns nothing
    if IsQuestOpen(which) then
        call QuestSetFailed(which, true)
        call Announce("|cffff6a5aQuest failed:|r " + LoadStr(mission_titles, GetHandleId(which), 0))
    endif
endfunction

// With level, skills and items, in the profile.
function KeepHero takes string campaign, unit hero returns nothing
    local gamecache cache = InitGameCache(campaign)
    call StoreUnit(cache, "heroes", "first", hero)
    call SaveGameCache(cache)
endfunction

// Null when no earlier mission has kept one.
function PlaceKeptHero takes string campaign, real column, real row returns unit
    return RestoreUnit(InitGameCache(campaign), "heroes", "first", User(), TileX(column), TileY(row), SOUTH)
endfunction

// The Night Raid teaches selecting, moving, fighting and skills. It is won by opening three cages, and lost at dawn or
// with the Captain. Places are columns and rows of terrain.txt.
globals
    constant integer CAGES = 3
    constant real DUSK = 19
    constant real HOURS_TO_DAWN = 11
    constant real SECONDS_AN_HOUR = 20

    unit captain = null
    unit sergeant = null
    unit jailer = null
    unit lamplighter = null
    group patrol = null
    group scouts = null
    group poachers = null
    group sleepers = null
    group jailers = null
    destructable array cages
    unit array captives
    integer opened = 0
    timer dawn = null
    quest rescue = null
    quest stealth = null
    quest lostLamp = null
    boolean hasSelected = false
endglobals

function Barrowfolk takes nothing returns player
    return Player(1)
endfunction

function Thornwick takes nothing returns player
    return Player(2)
endfunction

function Fail takes string why returns nothing
    call Hint("")
    call FailQuest(rescue)
    call Lose(User(), why)
endfunction

function DawnBreaks takes nothing returns nothing
    call Fail("Dawn has come, and the captives are gone.")
endfunction

function CaptainFell takes nothing returns nothing
    call Fail("The Captain has fallen.")
endfunction

function CageOpened takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen cages[i] == GetTriggerDestructable()
        set i = i + 1
    endloop
    call SetUnitPathing(captives[i], true)
    call IssuePointOrder(captives[i], "move", TileX(46 + i), TileY(10))
    set opened = opened + 1
    call Announce("Cages opened: " + I2S(opened) + " of " + I2S(CAGES))
    if opened < CAGES or not IsQuestOpen(rescue) then
        return
    endif
    call PauseTimer(dawn)
    call SetUnitInvulnerable(captain, true)
    call ClearMarker()
    call Hint("")
    call CompleteQuest(rescue)
    call Say(captives[i], "Bless you, Captain. But the Queen counts her captives, and she will come to Thornwick for us.")
    call TriggerSleepAction(6)
    call SetUnitInvulnerable(captain, false)
    call KeepHero("thornwick", captain)
    call SetMissionAvailable(0, 1, true)
    call Win(User(), "Maps\\Campaign\\long-mound")
endfunction

function Join takes nothing returns nothing
    call SetUnitOwner(GetEnumUnit(), User(), true)
endfunction

function NoteSelection takes nothing returns nothing
    set hasSelected = true
endfunction

function Levelled takes nothing returns nothing
    call Announce("The Captain has gained a level. Click " + Gold("+") + " to learn another skill.")
endfunction

function SleeperHurt takes nothing returns nothing
    if IsUnitInGroup(GetTriggerUnit(), sleepers) then
        call FailQuest(stealth)
    endif
endfunction

function RunLostLamp takes nothing returns nothing
    set lostLamp = AddQuest(false, "The lost lamp", "Poachers hold a Lamplighter, up the path to the northwest. Defeat them, and he will heal your troops.")
    call Say(sergeant, "Poachers have our Lamplighter, up the path to the northwest. We could use his healing.")
    call PingMinimap(TileX(13), TileY(17), 5)
    loop
        exitwhen CountLiving(poachers) == 0
        call TriggerSleepAction(0.5)
    endloop
    call SetUnitOwner(lamplighter, User(), true)
    call CompleteQuest(lostLamp)
    call Say(lamplighter, "My lamp is yours. And they dropped a ring: select the Captain, and right-click it.")
endfunction

function PlayOpening takes nothing returns nothing
    call BeginScene()
    call SceneLook(50, 10, 0)
    call SceneLook(50, 8, 6)
    call SceneSay(jailer, "Three from Thornwick, for the Queen. At dawn they go under the hill.")
    call SceneLook(42, 31, 4)
    call SceneSay(jailer, "No rescue will come. Not past what sleeps in that wood.")
    call SceneLook(9, 36, 3)
    call SceneSay(captain, "Sleeps, does it? Then we go tonight, and we go quietly.")
    call EndScene(captain)
endfunction

function StartNight takes nothing returns nothing
    local integer seconds = ByDifficulty(900, 720, 480)
    local timerdialog clock = CreateTimerDialog(dawn)
    call SetTimeOfDayScale(HOURS_TO_DAWN * SECONDS_AN_HOUR / seconds)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, DUSK)
    call TimerStart(dawn, seconds, false, function DawnBreaks)
    call TimerDialogSetTitle(clock, "Dawn in")
    call TimerDialogDisplay(clock, true)
endfunction

// Each lesson also ends if the player has gone on without it.
function TeachMoving takes nothing returns nothing
    call Hint(Gold("Left-click") + " the Captain, in the middle of the screen, to select him.")
    set rescue = AddQuest(true, "Open the cages before dawn", "Three people of Thornwick are caged on the hill in the northeast. The Captain must survive.")
    loop
        exitwhen hasSelected or UserIsNear(15, 35, 3)
        call TriggerSleepAction(0.2)
    endloop
    call Mark(14, 35)
    call Hint(Gold("Right-click") + " the golden ring to walk there. The " + Gold("arrow keys") + " and the screen's edges move the view.")
    loop
        exitwhen UserIsNear(15, 35, 3) or UserIsNear(20, 30, 4)
        call TriggerSleepAction(0.2)
    endloop
    call ClearMarker()
    call ForGroup(patrol, function Join)
    call Hint("The Captain has a skill to learn. With him selected, click the " + Gold("+") + " button at the lower right, and pick one.")
    call Say(sergeant, "We are with you, Captain. There are Barrowfolk scouts on the road.")
    loop
        exitwhen GetHeroSkillPoints(captain) == 0 or UserIsNear(22, 28, 5)
        call TriggerSleepAction(0.2)
    endloop
endfunction

function TeachFighting takes nothing returns nothing
    call Mark(22, 28)
    call Hint(Gold("Drag a box") + " around your troops. Then press " + Gold("A") + " and click the ring up the road, where the minimap flashes. They fight whatever they meet.")
    loop
        exitwhen CountLiving(scouts) == 0 or UserIsNear(30, 26, 3)
        call TriggerSleepAction(0.2)
    endloop
    call Mark(28, 26)
    call Hint("Go on to the ford. " + Gold("Ctrl+1") + " makes the selection a group, and " + Gold("1") + " calls it back. " + Gold("F9") + " lists your quests.")
    call StartThreadOf(function RunLostLamp)
    loop
        exitwhen UserIsNear(30, 26, 3)
        call TriggerSleepAction(0.2)
    endloop
endfunction

function TeachStealth takes nothing returns nothing
    call Mark(48.5, 21)
    call Reveal(42, 30, 4)
    call Reveal(41, 23, 4)
    call Hint("Wild things sleep at night, until they are struck. " + Gold("Right-click") + " along the road to walk past them.")
    set stealth = AddQuest(false, "Let sleepers lie", "Reach the foot of the hill without harming what sleeps beside the road.")
    call OnUnitEvent(EVENT_PLAYER_UNIT_DAMAGED, function SleeperHurt)
    loop
        exitwhen UserIsNear(48.5, 20, 3.5)
        call TriggerSleepAction(0.2)
    endloop
    call Mark(49, 12)
    call Reveal(50, 7, 5)
    call Hint("Defeat the jailers on the hill. To cast a skill, click its button and then a target. Click a draught in the Captain's pack to drink it.")
    if IsQuestOpen(stealth) then
        call CompleteQuest(stealth)
        call UnitAddItemById(captain, 'iamu')
        call Say(captain, "Not one of them stirred. And here is an amulet that some captive let fall.")
    endif
    loop
        exitwhen CountLiving(jailers) == 0
        call TriggerSleepAction(0.2)
    endloop
    if opened < CAGES then
        call ClearMarker()
        call Hint("Break open the three cages: " + Gold("right-click") + " each.")
    endif
endfunction

function Play takes nothing returns nothing
    call PlayOpening()
    call StartNight()
    call TeachMoving()
    call TeachFighting()
    call TeachStealth()
endfunction

function PlaceCage takes integer number, real column, real row returns nothing
    local trigger opening = CreateTrigger()
    set captives[number] = Place(Thornwick(), 'wvil', column, row)
    // So that a click finds the cage, and not who is in it.
    call UnitAddAbility(captives[number], 'Aloc')
    call SetUnitPathing(captives[number], false)
    set cages[number] = CreateDestructable('Dcag', TileX(column), TileY(row), SOUTH, 1, 0)
    call TriggerRegisterDeathEvent(opening, cages[number])
    call TriggerAddAction(opening, function CageOpened)
endfunction

function PlaceFriends takes nothing returns nothing
    set captain = Place(User(), 'Kcpt', 9, 36)
    call BlzSetHeroProperName(captain, "Bram Halloway")
    call UnitAddItemById(captain, 'ipot')
    set patrol = CreateGroup()
    set sergeant = Place(Thornwick(), 'kswd', 16, 34)
    call GroupAddUnit(patrol, sergeant)
    call PlaceMany(Thornwick(), 'kswd', 3, 16.5, 35.5, patrol)
    call PlaceMany(Thornwick(), 'karc', 2, 15.5, 36.5, patrol)
    set lamplighter = Place(Bystanders(), 'klmp', 13, 14)
    call PlaceCage(0, 48, 7)
    call PlaceCage(1, 50, 6)
    call PlaceCage(2, 52, 7)
endfunction

function PlaceFoes takes nothing returns nothing
    set scouts = CreateGroup()
    call PlaceMany(Barrowfolk(), 'gspr', ByDifficulty(2, 3, 4), 24, 26.5, scouts)
    set jailers = CreateGroup()
    set jailer = Place(Barrowfolk(), 'gcal', 50, 9)
    call GroupAddUnit(jailers, jailer)
    call GroupAddUnit(jailers, Place(Barrowfolk(), 'gspi', 52, 10))
    call PlaceMany(Barrowfolk(), 'gspr', ByDifficulty(2, 3, 5), 49, 11, jailers)
    set poachers = NewCamp('irng')
    call PlaceMany(Wilds(), 'wbow', 2, 13, 16.5, poachers)
    call GroupAddUnit(poachers, Place(Wilds(), 'wban', 13, 18))
    set sleepers = PlaceCamp(CAMP_GOLEM, 42, 30.5)
    call BlzGroupAddGroupFast(PlaceCamp(CAMP_BRUTES, 41, 23.5), sleepers)
endfunction

function main takes nothing returns nothing
    set dawn = CreateTimer()
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, DUSK)
    call SetPlayerColor(User(), PLAYER_COLOR_BLUE)
    call SetPlayerColor(Barrowfolk(), PLAYER_COLOR_PURPLE)
    call SetPlayerColor(Thornwick(), PLAYER_COLOR_YELLOW)
    call SetPlayerState(User(), PLAYER_STATE_RESOURCE_FOOD_CAP, 20)
    call PlaceFriends()
    call PlaceFoes()
    call OnDeath(captain, function CaptainFell)
    call OnUnitEvent(EVENT_PLAYER_UNIT_SELECTED, function NoteSelection)
    call OnUnitEvent(EVENT_PLAYER_HERO_LEVEL, function Levelled)
    call StartThreadOf(function Play)
endfunction

function config takes nothing returns nothing
    call DefineSlot(0, MAP_CONTROL_USER, RACE_PREF_HUMAN, 9, 36)
    call DefineSlot(1, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 50, 9)
    call DefineSlot(2, MAP_CONTROL_NEUTRAL, RACE_PREF_HUMAN, 16, 35)
endfunction

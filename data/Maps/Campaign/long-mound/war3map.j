// The Long Mound teaches gathering, building and training. It is won by razing the Great Barrow, and lost with the last
// Hall. Places are columns and rows of terrain.txt.
globals
    constant integer ARMY_TO_MARCH = 4

    unit captain = null
    unit queen = null
    unit hall = null
    unit mine = null
    unit barrow = null
    unit ossuary = null
    group shrineGuards = null
    timer nextRaid = null
    timerdialog raidClock = null
    integer raids = 0
    quest buildUp = null
    quest raze = null
    quest oldCrown = null
endglobals

function Barrowfolk takes nothing returns player
    return Player(1)
endfunction

function Owned takes integer kind returns integer
    return GetPlayerTechCount(User(), kind, true)
endfunction

function HomeHall takes nothing returns unit
    return NearestUnit(User(), 'khal', TileX(11.5), TileY(40.5))
endfunction

// Each raid is larger than the last, up to the sixth.
function SendRaid takes nothing returns nothing
    local group raiders = CreateGroup()
    local integer size
    set raids = raids + 1
    set size = raids + ByDifficulty(-1, 0, 2)
    if raids > 6 then
        set size = ByDifficulty(5, 6, 8)
    endif
    call PlaceMany(Barrowfolk(), 'gspr', 2 + size / 2, 48, 16, raiders)
    call PlaceMany(Barrowfolk(), 'gspi', size / 2, 49, 15, raiders)
    call PlaceMany(Barrowfolk(), 'ghnd', size / 3, 50, 16, raiders)
    call PlaceMany(Barrowfolk(), 'ghlk', size / 5, 49, 17, raiders)
    call GroupPointOrder(raiders, "attack", GetUnitX(HomeHall()), GetUnitY(HomeHall()))
    call DestroyGroup(raiders)
    call Announce("|cffff6a5aRaiders have left the mound.|r They will come by the ford.")
    call PingMinimapEx(TileX(33), TileY(26), 6, 255, 60, 60, false)
    call TimerStart(nextRaid, ByDifficulty(200, 160, 120), false, function SendRaid)
endfunction

function OssuaryFell takes nothing returns nothing
    call PauseTimer(nextRaid)
    call TimerDialogDisplay(raidClock, false)
    call Say(captain, "The Ossuary is down. There will be no more raids.")
endfunction

function BarrowFell takes nothing returns nothing
    call PauseTimer(nextRaid)
    call KillUnit(queen)
    call ClearMarker()
    call Hint("")
    call CompleteQuest(raze)
    call Say(captain, "Ring the bells of Thornwick. Tonight, everybody sleeps.")
    call TriggerSleepAction(5)
    call Win(User(), "")
endfunction

function UnitFell takes nothing returns nothing
    if GetUnitTypeId(GetDyingUnit()) == 'khal' and HomeHall() == null and IsAlive(barrow) then
        call Hint("")
        call FailQuest(raze)
        call Lose(User(), "Thornwick has fallen.")
    elseif GetDyingUnit() == captain then
        call Announce("The Captain has fallen. Select the Hall to " + Gold("revive") + " him.")
    elseif CountLiving(shrineGuards) == 0 then
        call CompleteQuest(oldCrown)
    endif
endfunction

function PlayOpening takes nothing returns nothing
    call BeginScene()
    call SceneLook(52, 13, 0)
    call SceneLook(53, 10, 6)
    call SceneSay(queen, "Three were taken from me. I will have three hundred. Wake the mound!")
    call SceneLook(13, 40, 4)
    call SceneSay(captain, "Thornwick has one hall and two soldiers. We have work to do before they come.")
    call EndScene(hall)
endfunction

// A lesson ends when it is done, or when the player has an army regardless.
function IsAhead takes nothing returns boolean
    return Owned('kswd') + Owned('karc') >= 2 + ARMY_TO_MARCH
endfunction

function AwaitGathering takes playerstate resource returns nothing
    loop
        exitwhen GetPlayerState(User(), resource) > 0 or IsAhead()
        call TriggerSleepAction(0.5)
    endloop
endfunction

function AwaitOwning takes integer count, integer kind returns nothing
    loop
        exitwhen Owned(kind) >= count or IsAhead()
        call TriggerSleepAction(0.5)
    endloop
endfunction

function TeachBuilding takes nothing returns nothing
    call Hint("Select the " + Gold("Labourers") + ", and " + Gold("right-click the gold seam") + " west of the Hall.")
    set buildUp = AddQuest(true, "Arm Thornwick", "Gather gold and lumber, build a Garrison, and train four soldiers.")
    set raze = AddQuest(true, "Raze the Great Barrow", "It stands on the mound in the northeast. Raids come from its Ossuary. A Hall of yours must stand.")
    call AwaitGathering(PLAYER_STATE_GOLD_GATHERED)
    call Hint("Select the " + Gold("Hall") + ", and train more Labourers with " + Gold("L") + ". Send two to " + Gold("right-click a tree") + " for lumber.")
    call AwaitGathering(PLAYER_STATE_LUMBER_GATHERED)
    call Hint("Select a Labourer, press " + Gold("B") + " to build, and place a " + Gold("Garrison") + " on open ground. It takes a minute.")
    call AwaitOwning(1, 'kbar')
    call Hint("Troops need food. Build another " + Gold("Croft") + ", and train " + Gold("Swordsmen") + " and " + Gold("Bowmen") + " at the Garrison.")
    loop
        exitwhen IsAhead()
        call TriggerSleepAction(0.5)
    endloop
    call Hint("")
    call Mark(48.5, 23)
    call CompleteQuest(buildUp)
    call Say(captain, "A start. We need twenty or so to take the mound, and Stonethrowers for its spires.")
    call TriggerSleepAction(20)
    if CountLiving(shrineGuards) > 0 then
        set oldCrown = AddQuest(false, "The First Warden's crown", "A golem keeps it, among the old stones in the southeast. There is also a spare gold seam in the northwest, and a pedlar on the way to it.")
        call PingMinimap(TileX(54), TileY(43), 5)
    endif
endfunction

function Play takes nothing returns nothing
    call PlayOpening()
    call TimerStart(nextRaid, ByDifficulty(300, 240, 180), false, function SendRaid)
    call TimerDialogSetTitle(raidClock, "Next raid")
    call TimerDialogDisplay(raidClock, true)
    call TeachBuilding()
endfunction

function PlaceThornwick takes nothing returns nothing
    set hall = Place(User(), 'khal', 11.5, 40.5)
    set mine = PlaceMine(12000, 5.5, 40.5)
    call Place(User(), 'kfrm', 15, 44)
    call PlaceMany(User(), 'kwrk', 4, 9.5, 37, null)
    call PlaceMany(User(), 'kswd', 2, 17, 38, null)
    set captain = PlaceKeptHero("thornwick", 15, 39)
    if captain == null then
        set captain = Place(User(), 'Kcpt', 15, 39)
        call BlzSetHeroProperName(captain, "Bram Halloway")
        call SetHeroLevel(captain, 2, false)
    endif
    call GiveResources(User(), 500, 120)
    call LimitTraining(User())
    call Place(Bystanders(), 'whou', 20, 44)
    call Place(Bystanders(), 'whou', 22, 33)
    call PlaceMany(Bystanders(), 'wvil', 3, 21, 40, null)
    call PlaceMany(Bystanders(), 'wshe', 3, 26, 39, null)
endfunction

function PlaceMound takes nothing returns nothing
    set barrow = Place(Barrowfolk(), 'ghal', 54.5, 8.5)
    set ossuary = Place(Barrowfolk(), 'gbar', 47.5, 11.5)
    call Place(Barrowfolk(), 'gpit', 58.5, 13.5)
    call Place(Barrowfolk(), 'gfrm', 50, 6)
    call Place(Barrowfolk(), 'gfrm', 48, 7)
    call Place(Barrowfolk(), 'gtwr', 45, 17)
    call Place(Barrowfolk(), 'gtwr', 53, 17)
    set queen = Place(Barrowfolk(), 'Gqun', 53, 12)
    call BlzSetHeroProperName(queen, "Old Queen Hethra")
    call SetHeroLevel(queen, ByDifficulty(2, 4, 6), false)
    call SelectHeroSkill(queen, 'Gash')
    call SelectHeroSkill(queen, 'Gchi')
    call SelectHeroSkill(queen, 'Gpac')
    call SelectHeroSkill(queen, 'Gchi')
    call SelectHeroSkill(queen, 'Gmar')
    call PlaceMany(Barrowfolk(), 'gspr', ByDifficulty(2, 3, 5), 51, 14, null)
    call PlaceMany(Barrowfolk(), 'gspi', 2, 55, 13, null)
    call Place(Barrowfolk(), 'gcal', 52, 11)
endfunction

function PlaceWilds takes nothing returns nothing
    call PlaceMine(8000, 6.5, 8.5)
    call PlaceCamp(CAMP_BEARS, 10, 10)
    call Place(Bystanders(), 'wshp', 16.5, 25.5)
    call PlaceCamp(CAMP_WOLVES, 28, 18)
    call PlaceCamp(CAMP_BRIGANDS, 43, 34)
    set shrineGuards = PlaceCamp(CAMP_GOLEM, 54, 43)
endfunction

function main takes nothing returns nothing
    set nextRaid = CreateTimer()
    set raidClock = CreateTimerDialog(nextRaid)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 7)
    call SetPlayerColor(User(), PLAYER_COLOR_BLUE)
    call SetPlayerColor(Barrowfolk(), PLAYER_COLOR_PURPLE)
    call PlaceThornwick()
    call PlaceMound()
    call PlaceWilds()
    call OnDeath(ossuary, function OssuaryFell)
    call OnDeath(barrow, function BarrowFell)
    call OnUnitEvent(EVENT_PLAYER_UNIT_DEATH, function UnitFell)
    call StartThreadOf(function Play)
endfunction

function config takes nothing returns nothing
    call DefineSlot(0, MAP_CONTROL_USER, RACE_PREF_HUMAN, 11.5, 40.5)
    call DefineSlot(1, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, 54.5, 8.5)
endfunction

// run: --map tests/maps/natives
// Triggers, and what each event answers.
globals
    widget aim = null
    region zone = null
    trackable tile = null
    hashtable table = InitHashtable()
endglobals

function No takes nothing returns boolean
    return false
endfunction

function Tick takes nothing returns nothing
    call Hear("tick")
endfunction

function OnAny takes playerunitevent what, code action returns nothing
    call TriggerRegisterPlayerUnitEvent(Doing(action), Player(0), what, null)
endfunction

function test_a_triggers_parts_come_and_go takes nothing returns nothing
    local trigger t = Doing(function Tick)
    local timer clock = CreateTimer()
    call TriggerRemoveAction(t, TriggerAddAction(t, function Tick))
    call TriggerAddCondition(t, Condition(function No))
    call TriggerClearConditions(t)
    call TriggerRegisterTimerExpireEvent(t, clock)
    call DisableTrigger(t)
    call EnableTrigger(t)
    call TimerStart(clock, 0.5, false, null)
    call TestWait(1)
    call Heard("tick ")
    call TestAssert(TimerGetTimeout(clock) == 0.5 and GetTriggerExecCount(t) == 1 and not IsTriggerWaitOnSleeps(t), "once")
    call TriggerWaitOnSleeps(t, true)
    call ResetTrigger(t)
    call TestAssert(GetTriggerExecCount(t) == 0 and IsTriggerWaitOnSleeps(t), "reset")
    call TriggerClearActions(t)
    call TriggerExecute(t)
    call Heard("")
endfunction

function test_only_a_compound_expression_is_really_destroyed takes nothing returns nothing
    local trigger t = CreateTrigger()
    local boolexpr both = And(Condition(function No), null)
    call DestroyBoolExpr(both)
    call TestAssert(TriggerAddCondition(t, both) == null, "gone")
    call TriggerAddCondition(t, Condition(function No))
    call DestroyCondition(Condition(function No))
    call DestroyFilter(Filter(function No))
    call TestAssert(not TriggerEvaluate(t), "a function's is shared, and stays")
endfunction

function OnFight takes nothing returns nothing
    call HearIf(GetAttacker() == other, "attacker")
    call HearIf(GetEventDamageSource() == other and BlzGetEventDamageTarget() == one and BlzGetEventIsAttack(), "blow")
    call HearIf(GetDyingUnit() == one and GetKillingUnit() == other and GetTriggerWidget() == one, "killed")
    call HearIf(GetDecayingUnit() == one, "decays")
endfunction

function IsOther takes nothing returns boolean
    return GetFilterUnit() == other
endfunction

function test_a_fight_to_the_end takes nothing returns nothing
    set one = Make(0, 'mage', 0, 0)
    set other = Make(1, 'kswd', 100, 0)
    call SetWidgetLife(one, 5)
    call OnAny(EVENT_PLAYER_UNIT_ATTACKED, function OnFight)
    call OnAny(EVENT_PLAYER_UNIT_DAMAGED, function OnFight)
    call OnAny(EVENT_PLAYER_UNIT_DECAY, function OnFight)
    call TriggerRegisterFilterUnitEvent(Doing(function OnFight), one, EVENT_UNIT_DEATH, Filter(function IsOther))
    call TriggerRegisterFilterUnitEvent(Doing(function Tick), one, EVENT_UNIT_DEATH, Filter(function No))
    call TestWait(8)
    call Heard("attacker blow killed decays ")
endfunction

function BeforeArmour takes nothing returns nothing
    call HearIf(BlzGetEventAttackType() == ATTACK_TYPE_PIERCE and BlzGetEventDamageType() == DAMAGE_TYPE_NORMAL, "types")
    call HearIf(BlzGetEventWeaponType() == WEAPON_TYPE_ROCK_HEAVY_BASH and not BlzGetEventIsAttack(), "weapon")
    call BlzSetEventDamage(GetEventDamage() * 2)
    call HearIf(BlzSetEventAttackType(ATTACK_TYPE_CHAOS) and BlzSetEventDamageType(DAMAGE_TYPE_UNIVERSAL), "changed")
    call BlzSetEventWeaponType(null)
endfunction

function AfterArmour takes nothing returns nothing
    call HearIf(BlzGetEventAttackType() == ATTACK_TYPE_CHAOS and BlzGetEventWeaponType() == null, "kept")
    call HearIf(not BlzSetEventDamageType(DAMAGE_TYPE_FIRE), "late")
endfunction

function test_damage_is_changed_before_armour takes nothing returns nothing
    set one = Make(0, 'mage', 0, 0)
    call TriggerRegisterUnitEvent(Doing(function BeforeArmour), one, EVENT_UNIT_DAMAGING)
    call TriggerRegisterUnitEvent(Doing(function AfterArmour), one, EVENT_UNIT_DAMAGED)
    call UnitDamageTarget(one, one, 50, false, false, ATTACK_TYPE_PIERCE, DAMAGE_TYPE_NORMAL, WEAPON_TYPE_ROCK_HEAVY_BASH)
    call Heard("types weapon changed kept late ")
    call Near(GetWidgetLife(one), 300, "doubled, and past armour")
endfunction

function OnHero takes nothing returns nothing
    call HearIf(GetLevelingUnit() == one, "level")
    call HearIf(GetLearningUnit() == one and GetLearnedSkill() == 'Kmnd' and GetLearnedSkillLevel() == 1, "skill")
    call HearIf(GetRevivableUnit() == one, "revivable")
    call HearIf(GetRevivingUnit() == one, "revived")
    call HearIf(GetChangingUnit() == one and GetChangingUnitPrevOwner() == Player(0), "given")
endfunction

function test_a_heros_life takes nothing returns nothing
    set one = Make(0, 'Kcpt', 0, 0)
    call OnAny(EVENT_PLAYER_HERO_LEVEL, function OnHero)
    call OnAny(EVENT_PLAYER_HERO_SKILL, function OnHero)
    call OnAny(EVENT_PLAYER_HERO_REVIVABLE, function OnHero)
    call OnAny(EVENT_PLAYER_HERO_REVIVE_FINISH, function OnHero)
    call OnAny(EVENT_PLAYER_UNIT_CHANGE_OWNER, function OnHero)
    call SetHeroLevel(one, 2, false)
    call SelectHeroSkill(one, 'Kmnd')
    call KillUnit(one)
    call TestWait(10)
    call ReviveHero(one, 0, 0, false)
    call SetUnitOwner(one, Player(2), true)
    call Heard("level skill revivable revived given ")
endfunction

function OnWork takes nothing returns nothing
    call HearIf(GetTrainedUnitType() == 'kswd', "trains")
    call HearIf(GetResearchingUnit() == one and GetResearched() == 'Rstl', "researches")
endfunction

function test_a_buildings_work takes nothing returns nothing
    call Make(0, 'khal', 1000, 0)
    set one = Make(0, 'kbar', 0, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 500)
    call OnAny(EVENT_PLAYER_UNIT_TRAIN_START, function OnWork)
    call OnAny(EVENT_PLAYER_UNIT_RESEARCH_START, function OnWork)
    call IssueImmediateOrderById(one, 'kswd')
    call IssueImmediateOrderById(one, 'Rstl')
    call TestWait(22)
    call Heard("trains researches ")
endfunction

function OnAim takes nothing returns nothing
    call HearIf(GetOrderTarget() == aim, "order")
    call HearIf(GetOrderTargetItem() == aim or GetSpellTargetItem() == aim, "item")
    call HearIf(GetOrderTargetDestructable() == aim or GetSpellTargetDestructable() == aim, "tree")
    call HearIf(GetSpellTargetUnit() == aim, "unit")
    call HearIf(IsAt(GetOrderPointLoc(), 300, 400), "point")
    call HearIf(IsAt(GetSpellTargetLoc(), 300, 400) and GetSpellTargetX() == 300 and GetSpellTargetY() == 400, "there")
    call SaveAbilityHandle(table, 0, 0, GetSpellAbility())
    call HearIf(GetSpellAbilityUnit() == one and GetSpellAbilityId() == 'Nany' and BlzGetAbilityId(LoadAbilityHandle(table, 0, 0)) == 'Nany', "spell")
endfunction

function AimAt takes widget target, string want returns nothing
    set aim = target
    call IssueTargetOrder(one, "channel", target)
    call TestWait(1)
    call Heard(want)
endfunction

function test_orders_and_spells_tell_their_aim takes nothing returns nothing
    set one = Make(0, 'mage', 0, 0)
    call OnAny(EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER, function OnAim)
    call OnAny(EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER, function OnAim)
    call OnAny(EVENT_PLAYER_UNIT_SPELL_EFFECT, function OnAim)
    call AimAt(Make(1, 'mage', 500, 0), "order unit spell ")
    call AimAt(CreateItem('gem0', 0, 500), "order item item spell ")
    call AimAt(CreateDestructable('Dtre', -512, 0, 0, 1, 0), "order tree tree spell ")
    call IssuePointOrder(one, "channel", 300, 400)
    call TestWait(1)
    call Heard("point there spell ")
endfunction

function OnCompany takes nothing returns nothing
    call HearIf(GetSummoningUnit() == one, "summons")
    call HearIf(GetLoadedUnit() == one, "boards")
    call HearIf(GetDetectedUnit() == other and GetEventDetectingPlayer() == Player(0), "detected")
endfunction

function test_summoning_boarding_and_detection takes nothing returns nothing
    set one = Make(0, 'mage', 0, 0)
    set other = Make(1, 'mage', 0, 3000)
    call OnAny(EVENT_PLAYER_UNIT_SUMMON, function OnCompany)
    call OnAny(EVENT_PLAYER_UNIT_LOADED, function OnCompany)
    call TriggerRegisterUnitEvent(Doing(function OnCompany), other, EVENT_UNIT_DETECTED)
    call UnitAddAbility(other, 'Apiv')
    call IssueImmediateOrder(one, "spiritwolf")
    call TestWait(3)
    call IssueTargetOrder(Make(0, 'cart', -200, 0), "load", one)
    call TestWait(2)
    call UnitAddAbility(Make(0, 'mage', 0, 2600), 'Atru')
    call TestWait(2)
    call Heard("summons boards detected ")
endfunction

function OnCrossing takes nothing returns nothing
    call HearIf(GetEnteringUnit() == one and GetTriggeringRegion() == zone, "in")
    call HearIf(GetLeavingUnit() == one, "out")
endfunction

function test_crossing_a_region takes nothing returns nothing
    set zone = CreateRegion()
    set one = Make(0, 'kswd', 0, 0)
    call RegionAddRect(zone, Rect(300, -100, 400, 100))
    call TriggerRegisterEnterRegion(Doing(function OnCrossing), zone, null)
    call TriggerRegisterLeaveRegion(Doing(function OnCrossing), zone, null)
    call IssuePointOrder(one, "move", 700, 0)
    call TestWait(4)
    call Heard("in out ")
endfunction

function OnState takes nothing returns nothing
    call HearIf(GetEventGameState() == GAME_STATE_TIME_OF_DAY, "hour")
    call HearIf(GetEventPlayerState() == PLAYER_STATE_RESOURCE_LUMBER, "lumber")
    call HearIf(GetEventUnitState() == UNIT_STATE_MANA, "mana")
    call HearIf(GetTriggerDestructable() == aim, "felled")
    call HearIf(GetWinningPlayer() == Player(2), "won")
endfunction

function test_states_and_ends takes nothing returns nothing
    local trigger t = Doing(function OnState)
    set one = Make(0, 'mage', 0, 0)
    set aim = CreateDestructable('Dtre', 512, 0, 0, 1, 0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, GREATER_THAN, 15)
    call TriggerRegisterPlayerStateEvent(t, Player(0), PLAYER_STATE_RESOURCE_LUMBER, GREATER_THAN, 5)
    call TriggerRegisterUnitStateEvent(t, one, UNIT_STATE_MANA, LESS_THAN, 50)
    call TriggerRegisterDeathEvent(t, aim)
    call TriggerRegisterGameEvent(t, EVENT_GAME_VICTORY)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 16)
    call TestWait(0.1)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 6)
    call SetUnitState(one, UNIT_STATE_MANA, 10)
    call SetWidgetLife(aim, 0)
    call RemovePlayer(Player(2), PLAYER_GAME_RESULT_VICTORY)
    call Heard("hour lumber mana felled won ")
endfunction

function OnMouse takes nothing returns nothing
    call Hear(I2S(GetHandleId(BlzGetTriggerPlayerMouseButton())) + "@" + I2S(R2I(BlzGetTriggerPlayerMouseX())))
    call HearIf(not IsAt(BlzGetTriggerPlayerMousePosition(), BlzGetTriggerPlayerMouseX(), BlzGetTriggerPlayerMouseY()), "apart")
    call HearIf(BlzGetTriggerPlayerMouseY() != 20, "wrong")
endfunction

function test_the_mouse takes nothing returns nothing
    call TriggerRegisterPlayerEvent(Doing(function OnMouse), Player(0), EVENT_PLAYER_MOUSE_DOWN)
    call TriggerRegisterPlayerEvent(Doing(function OnMouse), Player(0), EVENT_PLAYER_MOUSE_MOVE)
    call TestMouse(Player(0), EVENT_PLAYER_MOUSE_DOWN, MOUSE_BUTTON_TYPE_RIGHT, 10, 20)
    call TestMouse(Player(0), EVENT_PLAYER_MOUSE_UP, MOUSE_BUTTON_TYPE_RIGHT, 10, 20)
    call TestMouse(Player(1), EVENT_PLAYER_MOUSE_DOWN, MOUSE_BUTTON_TYPE_LEFT, 10, 20)
    call TestMouse(Player(0), EVENT_PLAYER_MOUSE_MOVE, null, 99999, 20)
    call TestWait(0.1)
    call Heard("3@10 0@4096 ")
endfunction

function OnKey takes nothing returns nothing
    call HearIf(BlzGetTriggerPlayerKey() == OSKEY_Q and BlzGetTriggerPlayerIsKeyDown(), "Q+" + I2S(BlzGetTriggerPlayerMetaKey()))
endfunction

function test_a_key_needs_its_modifiers takes nothing returns nothing
    call BlzTriggerRegisterPlayerKeyEvent(Doing(function OnKey), Player(0), OSKEY_Q, 6, true)
    call TestKey(Player(0), OSKEY_Q, 2, true)
    call TestKey(Player(0), OSKEY_W, 6, true)
    call TestKey(Player(0), OSKEY_Q, 6, false)
    call TestKey(Player(0), OSKEY_Q, 6, true)
    call TestWait(0.1)
    call Heard("Q+6 ")
endfunction

function OnTile takes nothing returns nothing
    call HearIf(GetTriggeringTrackable() == tile and GetTriggerPlayer() == null, I2S(GetHandleId(GetTriggerEventId())))
endfunction

function test_a_trackable_does_not_tell_whose_pointer_it_was takes nothing returns nothing
    set tile = CreateTrackable("tile.mdl", 0, 0, 0)
    call TriggerRegisterTrackableHitEvent(Doing(function OnTile), tile)
    call TriggerRegisterTrackableTrackEvent(Doing(function OnTile), tile)
    call TestTrackable(Player(0), tile, false)
    call TestTrackable(Player(0), CreateTrackable("tile.mdl", 0, 0, 0), true)
    call TestTrackable(Player(0), tile, true)
    call TestWait(0.1)
    call Heard("8 7 ")
endfunction

function OnData takes nothing returns nothing
    call Hear(BlzGetTriggerSyncPrefix() + ":" + BlzGetTriggerSyncData())
endfunction

function test_sync_data_goes_by_prefix takes nothing returns nothing
    call BlzTriggerRegisterPlayerSyncEvent(Doing(function OnData), Player(0), "save", false)
    call TriggerRegisterPlayerEvent(Doing(function Tick), Player(0), EVENT_PLAYER_SYNC_DATA)
    call BlzSendSyncData("sa", "vex")
    call BlzSendSyncData("save", "abc")
    call Heard("")
    call TestWait(0.1)
    call Heard("tick save:abc tick ")
endfunction

function OnLeave takes nothing returns nothing
    call HearIf(GetPlayerSlotState(GetTriggerPlayer()) == PLAYER_SLOT_STATE_LEFT, "left")
endfunction

function test_a_player_leaves_once takes nothing returns nothing
    call TriggerRegisterPlayerEvent(Doing(function OnLeave), Player(2), EVENT_PLAYER_LEAVE)
    call TestLeave(Player(2))
    call TestLeave(Player(2))
    call TestWait(0.1)
    call Heard("left ")
endfunction

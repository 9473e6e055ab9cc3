// The match, the campaign, computer players, and natives that must do nothing. Policies go by their number.
local unit soldier = Make(1, 'kswd', 0, 0)
local item gem = CreateItem('gem0', 500, 0)

call SetMapName("Ford") //= @world.settings map_name=Ford
call SetMapDescription("Wet") //= map_description=Wet
call SetEnemyStartLocPrioCount(1, 2) //= starts[1].enemies#=2
call SetEnemyStartLocPrio(1, 1, 3, MAP_LOC_PRIO_HIGH) //= starts[1].enemies[1]=3,1
call ForcePlayerStartLocation(Player(1), 4) //= @world.players[1] start_location=4 start_is_forced=true
call SetPlayerOnScoreScreen(Player(1), false) //= is_on_score_screen=false
call SetUnitCreepGuard(soldier, false) //= @world.units[0] guard.is_released=true
call SetUnitCreepGuard(soldier, true) //= guard.is_released=false
call RemoveAllGuardPositions(Player(1)) //= guard.is_released=true
call SetUnitCreepGuard(soldier, true)
call RecycleGuardPosition(soldier) //= guard.is_released=true
call SetItemDropID(gem, 'kswd') //= @world.items[0] drop_id='kswd'

call SetCampaignMenuRace(RACE_ORC) //= @stage.campaign menu_race=2
call SetCampaignMenuRaceEx(3) //= menu_campaign=4
call ForceCampaignSelectScreen() //= shows_campaign_list=true
call DoNotSaveReplay() //= discards_replay=true
call SetOpCinematicAvailable(1, true) //= unlocks[0]=2,1,0,true
call SetEdCinematicAvailable(2, true) //= unlocks[1]=3,2,0,true
call SetTutorialCleared(true) //= unlocks[2]=5,0,0,true

call Preload("a.mdx") //= @stage.preloads lines#=*
call PreloadEndEx() //= nothing
call PreloadRefresh() //= nothing
call PreloadGenStart() //= since=1000000 lines#=*
call PreloadGenClear() //= lines#=0
call Preload("a.mdx")
call PreloadStart() //= lines#=0
call Preload("a.mdx")
call PreloadEnd(1) //= lines#=0

call AutomationSetTestType("a") //= nothing
call AutomationTestStart("a") //= nothing
call AutomationTestEnd() //= nothing
call AutomationTestingFinished() //= nothing
call DebugS("a") //= nothing
call DebugFI("a", 1) //= nothing
call DebugUnitID("a", 'kswd') //= nothing

call StartMeleeAI(Player(1), "errands.ai")
call Tell('poli') //= @script.brains[0].computer policies[1]=false policies[4]=true policies[6]=true policies[16]=true policies[17]=true
call Tell('camp') //= policies[0]=false
call Tell('say0') //= said=plain
call Tell('say1') //= said=1
call Tell('say2') //= said=1+2
call Tell('say3') //= said=1+2+3

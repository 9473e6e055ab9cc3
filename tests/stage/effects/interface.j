// Switches, marks, messages, cinematics and floating text. Each Feature has a bit in `disabled`.
local unit actor = Make(0, 'kswd', 500, 600)
local texttag tag = CreateTextTag()

call EnableUserControl(false) //= @stage.interface disabled=1
call EnableUserUI(false) //= disabled=3
call EnableOcclusion(false) //= disabled=7
call EnableWorldFogBoundary(false) //= disabled=15
call EnableSelect(false, true) //= disabled=31
call TestAssert(not BlzIsSelectionEnabled() and BlzIsSelectionCircleEnabled(), "read back")
call BlzEnableSelections(false, false) //= disabled=63
call EnableDragSelect(false, false) //= disabled=255
call EnablePreSelect(false, false) //= disabled=1023
call SetCreepCampFilterState(false) //= disabled=2047
call EnableMinimapFilterButtons(true, false) //= disabled=4095
call DisableRestartMission(true) //= disabled=12287
call SetAllyColorFilterState(5) //= ally_color_filter=2
call TestAssert(GetAllyColorFilterState() == 2 and not GetCreepCampFilterState(), "read back")
call SetReservedLocalHeroButtons(2) //= reserved_hero_buttons=2
call SetAltMinimapIcon("flag.blp") //= minimap_icon=flag.blp
call DisplayLoadDialog() //= load_dialog_requests=1
call ForceUIKey("b") //= forced_keys[0].key=66
call ForceUICancel() //= forced_keys[1].key=27
call PingMinimap(1, 2, 3) //= pings[0]=1,2,0,255,0,255,false,1000000,3000000
call PingMinimapEx(4, 5, 6, 7, 8, 9, true) //= pings[1]=4,5,7,8,9,255,true,1000000,6000000
call AddIndicator(actor, 1, 2, 3, 4) //= indicators[0].widget=* indicators[0].color=1,2,3,4
call UnitAddIndicator(actor, 5, 6, 7, 8) //= indicators[1].widget=* indicators[1].color=5,6,7,8

call DisplayTimedTextToPlayer(Player(0), 0, 0, 4, "Hail") //= messages[0].text=Hail messages[0].shown.duration=4000000
call DisplayTimedTextToPlayer(Player(1), 0, 0, 4, "Hush") //= nothing
call SetPlayerName(Player(1), "Bram")
call DisplayTimedTextFromPlayer(Player(1), 0, 0, 4, "%s:left") //= messages[1].text=Bram:left
call ClearTextMessages() //= messages#=0
call BlzDisplayChatMessage(Player(1), 0, "gg") //= chat[0].text=gg chat[0].player_slot=1

call ShowInterface(false, 2) //= @stage.cinematic letterbox.to=1 letterbox.interval.duration=2000000
call ForceCinematicSubtitles(true) //= forces_subtitles=true
call SetCinematicScene('kswd', PLAYER_COLOR_BLUE, "Oda", "Hold", 3, 2) //= scene.portrait='kswd' scene.shown.duration=3000000
call EndCinematicScene() //= scene.shown.duration=0
call PlayCinematic("dawn") //= movie=dawn
call PlayModelCinematic("duel.mdl") //= movie=duel.mdl movie_is_model=true
call SetIntroShotText("Once") //= intro_text=Once
call SetIntroShotModel("map.mdl") //= intro_model=map.mdl
call SetCineFilterTexture("black.blp") //= @stage.cinematic.filter texture=black.blp
call SetCineFilterBlendMode(BLEND_MODE_ADDITIVE) //= blend_mode=3
call SetCineFilterTexMapFlags(TEXMAP_FLAG_WRAP_V) //= wrap_flags=2
call SetCineFilterStartUV(1, 2, 3, 4) //= start_uv=1,2,3,4
call SetCineFilterEndUV(5, 6, 7, 8) //= end_uv=5,6,7,8
call SetCineFilterStartColor(1, 2, 3, 4) //= start_color=1,2,3,4
call SetCineFilterEndColor(5, 6, 7, 8) //= end_color=5,6,7,8
call SetCineFilterDuration(2) //= change.duration=2000000
call DisplayCineFilter(true) //= is_shown=true
call TestAssert(IsCineFilterDisplayed(), "read back")

call SetTextTagText(tag, "+5", 0.5) //= @stage.text_tags.tags[99] text=+5 size=0.5
call SetTextTagPos(tag, 1, 2, 3) //= position=1,2,3
call SetTextTagPosUnit(tag, actor, 40) //= position=500,600,40
call SetTextTagColor(tag, 1, 2, 3, 4) //= color=1,2,3,4
call SetTextTagVelocity(tag, 1, 2) //= velocity=1,2
call SetTextTagAge(tag, 2) //= age=2
call SetTextTagFadepoint(tag, 3) //= fade_point=3
call SetTextTagSuspended(tag, true) //= is_suspended=true
call SetTextTagVisibility(tag, false) //= is_hidden=true

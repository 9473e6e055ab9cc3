local sound horn = CreateSound("horn.wav", false, true, true, 1, 2, "")
local unit herald = Make(0, 'kswd', 0, 0)

call SetSoundChannel(horn, 5) //= @stage.audio.sounds[0] channel=5
call SetSoundVolume(horn, 60) //= volume=60
call SetSoundPitch(horn, 2) //= pitch=2
call SetSoundParamsFromLabel(horn, "Horn") //= label=Horn
call AttachSoundToUnit(horn, herald) //= source.unit=*
call SetSoundPosition(horn, 1, 2, 3) //= source.unit=0 source.position=1,2,3
call SetSoundVelocity(horn, 4, 5, 6) //= source.velocity=4,5,6
call SetSoundDistances(horn, 10, 20) //= source.min_distance=10 source.max_distance=20
call SetSoundDistanceCutoff(horn, 30) //= source.cutoff=30
call SetSoundConeAngles(horn, 40, 90, 12) //= source.cone_inside=40 source.cone_outside=90 source.cone_outside_volume=12
call SetSoundConeOrientation(horn, 0, 1, 0) //= source.cone_direction=0,1,0
call RegisterStackedSound(horn, true, 7, 8) //= source.is_stacked=true source.area=7,8
call UnregisterStackedSound(horn, true, 7, 8) //= source.is_stacked=false
call SetSoundDuration(horn, 2000)
call StartSoundEx(horn, false) //= is_on=true started=1000000
call TestAssert(GetSoundIsPlaying(horn) and not GetSoundIsLoading(horn), "it plays at once")
call SetSoundPlayPosition(horn, 250) //= started=750000
call CreateSoundFromLabel("Hint", true, false, false, 3, 4) //= @stage.audio.sounds[1] label=Hint file= is_looping=true fade_out_rate=4
call CreateSoundFilenameWithLabel("a.wav", false, true, false, 3, 4, "Axe") //= @stage.audio.sounds[2] label=Axe file=a.wav is_3d=true
call CreateMIDISound("Day", 3, 4) //= @stage.audio.sounds[3] label=Day is_midi=true

call NewSoundEnvironment("Cave") //= @stage.audio environment=Cave
call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, 0.5) //= group_volumes[2]=0.5
call VolumeGroupReset() //= group_volumes[2]=1
call SetMapMusic("a.mp3;b.mp3", true, 1) //= map_music.files=a.mp3;b.mp3 map_music.is_shuffled=true map_music.index=1
call ClearMapMusic() //= map_music.files=
call PlayMusic("c.mp3") //= music.files=c.mp3 music.started=1000000
call PlayMusicEx("d.mp3", 100, 200) //= music.files=d.mp3 music.started=900000 music.fade_in=200000
call SetMusicPlayPosition(300) //= music.started=700000
call SetMusicVolume(50) //= music_volume=50
call StopMusic(true) //= music_is_stopped=true music_fades_out=true
call ResumeMusic() //= music_is_stopped=false
call PlayThematicMusic("e.mp3") //= theme.files=e.mp3 theme.started=1000000
call PlayThematicMusicEx("f.mp3", 100) //= theme.files=f.mp3 theme.started=900000
call SetThematicMusicPlayPosition(300) //= theme.started=700000
call EndThematicMusic() //= theme.files=

# Reading and writing video. It needs only FFmpeg's headers: the libraries are loaded for the first video.
pkg_check_modules(FFMPEG QUIET libavformat>=59.27 libavcodec libavutil libswresample libswscale)
include(CMakeDependentOption)
cmake_dependent_option(DETECT_VIDEO "Read and write other video than Y4M" ON FFMPEG_FOUND OFF)
message(STATUS "Video through FFmpeg: ${DETECT_VIDEO}")

detect_add_sources(detect_codec video
  constant_rate.cpp continuity_checker.cpp frame_clock.cpp frame_fitter.cpp frame_rendering.cpp
  hevc_slices.cpp interlacing.cpp timeline.cpp track_headers.cpp y4m_writer.cpp)
if(DETECT_VIDEO)
  detect_add_sources(detect_codec ffmpeg
    audio_transcoder.cpp audio_writer.cpp demuxer.cpp encoder.cpp ffmpeg.cpp frame_converter.cpp
    hevc_cross_check.cpp muxer.cpp packet_reader.cpp passthrough_reader.cpp passthrough_writer.cpp reader.cpp
    stream_scan.cpp subtitle_writer.cpp truncation_detector.cpp video_decoder.cpp)
  target_include_directories(detect_codec SYSTEM PRIVATE ${FFMPEG_INCLUDE_DIRS})
  string(REGEX MATCH "^[0-9]+" format_version ${FFMPEG_libavformat_VERSION})
  string(REGEX MATCH "^[0-9]+" scale_version ${FFMPEG_libswscale_VERSION})
  set(DETECT_VIDEO_PACKAGES libavformat${format_version} libswscale${scale_version} CACHE INTERNAL "")
else()
  detect_add_sources(detect_codec video without_ffmpeg.cpp)
endif()
